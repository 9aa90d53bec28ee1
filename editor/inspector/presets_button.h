#pragma once

#include "editor/document/document.h"

#include <QToolButton>

namespace hoophole {

/// Applies a preset to the selected objects, which are of one type: one that is built in, or one that the user has
/// saved. The user's are scene files of one object, in the application's folder of settings.
class PresetsButton : public QToolButton {
    Q_OBJECT

public:
    PresetsButton(Document& document, const ObjectType& type, QWidget* parent);

private:
    void fillMenu();
    void addBuiltIn(const ParamPreset& preset);
    void apply(const QString& name, const std::function<Result<>(Scene&, ObjectId)>& change);
    void applyFile(const QString& name, const QString& path);
    void saveAs();
    [[nodiscard]] QString folder() const;

    Document& m_document;
    const ObjectType& m_type;
};

} // namespace hoophole
