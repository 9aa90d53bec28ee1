#pragma once

#include "core/params/spec.h"

#include <QWidget>

namespace hoophole {

/// The control for one parameter. It reports what the user asks for, and shows only what it is then given.
class ParamEditor : public QWidget {
    Q_OBJECT

public:
    /// The right kind for `spec`, which outlives it.
    static ParamEditor* create(const ParamSpec& spec, QWidget* parent);

    virtual void setValue(const ParamValue& value) = 0;

signals:
    void entered(const hoophole::ParamValue& value);
    /// A gesture is any number of previews, and then its end.
    void previewed(const hoophole::ParamValue& value);
    void gestureEnded(bool kept);
    void rejected(const hoophole::Error& error);

protected:
    explicit ParamEditor(QWidget* parent);

    /// Lays the control out after those before it. `name` is its object name, and `label` is read to the user.
    void addControl(QWidget* control, const QString& name, const QString& label);
};

} // namespace hoophole
