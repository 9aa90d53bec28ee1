#pragma once

#include "core/params/spec.h"

#include <QWidget>

namespace hoophole {

/// The control for one parameter. It reports what the user asks for, and shows only what it is then given.
class ParamEditor : public QWidget {
    Q_OBJECT

public:
    /// The control that shows a value as text, with a hint in it while it is empty.
    static ParamEditor* createText(const ParamSpec& spec, const QString& placeholder, QWidget* parent);
    /// The right kind for `spec`, which outlives it.
    static ParamEditor* create(const ParamSpec& spec, QWidget* parent);

    /// One value for each object that it edits, and at least one. Where they differ it shows a dash.
    virtual void setValues(const ParamValues& values);
    /// What each object's zeros come to, with the active one last. Empty unless they mean automatic.
    virtual void setAutomatic(const ParamValues& /*values*/) {}
    /// Whether it needs a line of its own.
    [[nodiscard]] virtual bool isWide() const { return false; }
    /// What an edit makes of one object's own value: all of it changes, unless just one axis was touched.
    /// `automatic` is what that object's zeros come to.
    [[nodiscard]] virtual ParamValue merged(const ParamValue& edited, const ParamValue& /*own*/,
                                            const std::optional<ParamValue>& /*automatic*/) const {
        return edited;
    }

signals:
    void entered(const hoophole::ParamValue& value);
    /// A gesture is any number of previews, and then its end.
    void previewed(const hoophole::ParamValue& value);
    void gestureEnded(bool kept);
    void rejected(const hoophole::Error& error);

protected:
    explicit ParamEditor(QWidget* parent);

    /// `value` is the active object's.
    virtual void display(const ParamValue& value, bool mixed) = 0;

    /// Lays the control out after those before it. `name` is its object name, and `label` is read to the user.
    void addControl(QWidget* control, const QString& name, const QString& label);
};

} // namespace hoophole
