#pragma once

#include <QObject>

class QMenu;

namespace hoophole {

/// The user's own choices, which are kept between runs and are no part of a scene.
class Preferences : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] static bool isImperial();
    [[nodiscard]] static bool isLight();
    [[nodiscard]] static bool usesBlenderKeys();
    /// A code, or empty for the system's.
    [[nodiscard]] static QString language();
    /// "low", "high", or empty for what suits the renderer.
    [[nodiscard]] static QString quality();

    /// A submenu for each choice.
    void addTo(QMenu* menu);

signals:
    void changed();

private:
    /// Each option is a value and its text. The first is the default.
    QMenu* addChoice(QMenu* menu, const QString& title, const char* key,
                     const QList<std::pair<QString, QString>>& options);
};

} // namespace hoophole
