#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QQuickWidget;

namespace hoophole {

/// A second opinion on an export: Qt Quick 3D loads the file itself, and plays a chosen clip. It starts nothing until
/// it is shown.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreview(Document& document, QWidget* parent = nullptr);

    /// Call before the application is made: a window's widgets must all draw through one graphics API.
    static void requestOpenGl();

    /// The file has just been exported from the document.
    void setFile(const QString& path);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private slots:
    void takeLoaded(const QString& error);

private:
    void load();
    void play(int clip);
    void showNotice(const QString& text);

    Document& m_document;
    QString m_path;
    const QWidget* m_loadedIn = nullptr; // A window, which is only compared.
    Bounds m_subject;                    // What the camera starts on.
    QComboBox* m_clips;
    QLabel* m_notice;
    QQuickWidget* m_view = nullptr;
};

} // namespace hoophole
