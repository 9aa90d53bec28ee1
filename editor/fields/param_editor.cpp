#include "editor/fields/param_editor.h"

#include "core/mesh/rounding.h"
#include "editor/common/actions.h"
#include "editor/common/dialogs.h"
#include "editor/common/language.h"
#include "editor/fields/curve_editor.h"
#include "editor/fields/model_list_editor.h"
#include "editor/fields/number_field.h"
#include "viewport/render/overlay.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace hoophole {
namespace {

QColor toQColor(const Color& color) {
    return QColor::fromRgbF(static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b));
}

/// A number, an integer, or the three numbers of a vector.
class NumbersEditor final : public ParamEditor {
public:
    NumbersEditor(const ParamSpec& spec, QWidget* parent)
        : ParamEditor(parent), m_isVector(spec.kind() == ParamKind::Vector) {
        for (int axis = 0; axis < (m_isVector ? 3 : 1); ++axis) {
            auto* field = new NumberField(spec, m_isVector ? toQColor(axisColors[m_fields.size()]) : QColor(), this);
            const QString suffix = m_isVector ? QString(".") + QChar('x' + axis) : QString();
            addControl(field, spec.key + suffix, translated(spec.label) + QString(suffix).replace('.', ' ').toUpper());
            connect(field, &NumberField::entered, this, [this, axis](double n) { emit entered(with(axis, n)); });
            connect(field, &NumberField::dragged, this, [this, axis](double n) { emit previewed(with(axis, n)); });
            connect(field, &NumberField::dragEnded, this, &ParamEditor::gestureEnded);
            connect(field, &NumberField::rejected, this, &ParamEditor::rejected);
            m_fields.push_back(field);
        }
    }

    void setValues(const ParamValues& values) override {
        display(values.back(), false);
        int axis = 0;
        for (NumberField* field : m_fields) {
            field->setValue(m_numbers[axis], differ(values, axis));
            ++axis;
        }
    }

    [[nodiscard]] ParamValue merged(const ParamValue& edited, const ParamValue& own,
                                    const std::optional<ParamValue>& automatic) const override {
        Vec3 numbers = numbersOf(own);
        const double effective = numbersOf(numbers[m_touched] == 0 ? automatic.value_or(own) : own)[m_touched];
        numbers[m_touched] =
            m_fields[static_cast<std::size_t>(m_touched)]->appliedTo(effective, numbersOf(edited)[m_touched]);
        return m_isVector ? ParamValue(numbers) : ParamValue(numbers.x);
    }

    void setAutomatic(const ParamValues& values) override {
        int axis = 0;
        for (NumberField* field : m_fields) {
            field->setAutomatic(values.empty() ? std::nullopt : std::optional(numbersOf(values.back())[axis]),
                                differ(values, axis));
            ++axis;
        }
    }

protected:
    void display(const ParamValue& value, bool /*mixed*/) override { m_numbers = numbersOf(value); }

private:
    static Vec3 numbersOf(const ParamValue& value) {
        if (const auto* vector = std::get_if<Vec3>(&value)) {
            return *vector;
        }
        return Vec3(std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value));
    }

    static bool differ(const ParamValues& values, int axis) {
        return std::ranges::any_of(
            values, [&](const ParamValue& value) { return numbersOf(value)[axis] != numbersOf(values.back())[axis]; });
    }

    [[nodiscard]] ParamValue with(int axis, double number) {
        m_touched = axis;
        Vec3 numbers = m_numbers;
        numbers[axis] = number;
        return m_isVector ? ParamValue(numbers) : ParamValue(number);
    }

    bool m_isVector;
    int m_touched = 0;
    Vec3 m_numbers{0};
    std::vector<NumberField*> m_fields;
};

class FlagEditor final : public ParamEditor {
public:
    FlagEditor(const ParamSpec& spec, QWidget* parent) : ParamEditor(parent) {
        addControl(m_box, spec.key, translated(spec.label));
        connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { emit entered(checked); });
    }

    void display(const ParamValue& value, bool mixed) override {
        const Qt::CheckState plain = std::get<bool>(value) ? Qt::Checked : Qt::Unchecked;
        m_box->setCheckState(mixed ? Qt::PartiallyChecked : plain);
        m_box->setTristate(mixed);
    }

private:
    QCheckBox* m_box = new QCheckBox(this);
};

/// Scrolling the panel must not change a value that passes under the pointer.
class CalmComboBox final : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent* event) override { QWidget::wheelEvent(event); } // NOLINT(bugprone-parent-virtual-call)
};

class ChoiceEditor final : public ParamEditor {
public:
    ChoiceEditor(const ParamSpec& spec, QWidget* parent) : ParamEditor(parent) {
        for (const Phrase& choice : spec.choices) {
            m_box->addItem(translated(choice), QString(choice.english));
        }
        m_box->setPlaceholderText(mixedMark);
        m_box->setFocusPolicy(Qt::StrongFocus);
        addControl(m_box, spec.key, translated(spec.label));
        connect(m_box, &QComboBox::activated, this,
                [this] { emit entered(m_box->currentData().toString().toStdString()); });
    }

    void display(const ParamValue& value, bool mixed) override {
        m_box->setCurrentIndex(mixed ? -1 : m_box->findData(QString::fromStdString(std::get<std::string>(value))));
    }

private:
    QComboBox* m_box = new CalmComboBox(this);
};

class ColorEditor final : public ParamEditor {
public:
    ColorEditor(const ParamSpec& spec, QWidget* parent) : ParamEditor(parent) {
        addControl(m_swatch, spec.key, translated(spec.label));
        connect(m_swatch, &QPushButton::clicked, this, &ColorEditor::choose);
    }

    void display(const ParamValue& value, bool mixed) override {
        const auto& color = std::get<Color>(value);
        m_color = toQColor(color);
        m_swatch->setText(mixed ? mixedMark : m_color.name().toUpper());
        m_swatch->setStyleSheet(
            QString("QPushButton { border: 1px solid palette(shadow); border-radius: 2px; padding: 3px; }"
                    "QPushButton:enabled { background: %1; color: %2; }"
                    "QPushButton:focus { border-color: palette(highlight); }")
                .arg(m_color.name(), qGray(m_color.rgb()) > 128 ? "black" : "white"));
    }

private:
    /// The scene follows the picker while it is open.
    void choose() {
        auto* dialog = new QColorDialog(m_color, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(m_swatch->accessibleName());
        connect(dialog, &QColorDialog::currentColorChanged, this, [this](const QColor& color) {
            // Four decimals tell all 8-bit levels apart, and keep the file readable.
            const auto channel = [](int level) { return rounded(level / 255.0, 1e-4); };
            if (color.rgb() != m_color.rgb()) {
                emit previewed(Color{channel(color.red()), channel(color.green()), channel(color.blue())});
            }
        });
        connect(dialog, &QDialog::finished, this,
                [this](int result) { emit gestureEnded(result == QDialog::Accepted); });
        // In the window's corner, so that it does not hide what it colours.
        dialog->move(window()->geometry().bottomRight() -
                     QPoint(dialog->sizeHint().width(), dialog->sizeHint().height() + 40));
        dialog->open();
    }

    QPushButton* m_swatch = new QPushButton(this);
    QColor m_color;
};

/// A value typed as `ParamSpec::parse` reads it.
class TextEditor final : public ParamEditor {
public:
    TextEditor(const ParamSpec& spec, QString placeholder, QWidget* parent)
        : ParamEditor(parent), m_spec(spec), m_placeholder(std::move(placeholder)) {
        addControl(m_field, spec.key, translated(spec.label));
        m_field->setMaxLength(std::numeric_limits<int>::max());
        connect(m_field, &QLineEdit::editingFinished, this, [this] {
            if (m_field->isModified()) {
                m_field->setModified(false);
                const Result<ParamValue> value = m_spec.parse(m_field->text().toStdString());
                value ? emit entered(*value) : emit rejected(value.error());
            }
        });
    }

    void display(const ParamValue& value, bool mixed) override {
        if (!m_field->isModified()) {
            m_field->setText(mixed || value == m_spec.defaultValue ? QString() : QString::fromStdString(toText(value)));
            m_field->setPlaceholderText(mixed ? mixedMark : m_placeholder);
            m_field->setCursorPosition(0);
        }
    }

private:
    const ParamSpec& m_spec;
    QString m_placeholder;
    QLineEdit* m_field = new QLineEdit(this);
};

/// Shows a file by name, and chooses another.
class FileEditor final : public ParamEditor {
public:
    FileEditor(const ParamSpec& spec, QWidget* parent) : ParamEditor(parent) {
        addControl(m_button, spec.key, translated(spec.label));
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(m_button, &QPushButton::clicked, this, [this, &spec] {
            auto* dialog =
                new QFileDialog(this, m_button->accessibleName(), QFileInfo(m_path).path(), filterFor(spec.fileKind));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::ExistingFile);
            connect(dialog, &QFileDialog::fileSelected, this,
                    [this](const QString& path) { emit entered(FilePath{path.toStdString()}); });
            dialog->open();
        });
    }

    void display(const ParamValue& value, bool mixed) override {
        m_path = QString::fromStdString(std::get<FilePath>(value).text);
        const QString name =
            m_path.isEmpty() ? ParamEditor::tr("Choose...") : withoutMnemonics(QFileInfo(m_path).fileName());
        m_button->setText(mixed ? mixedMark : name);
    }

private:
    QPushButton* m_button = new QPushButton(this);
    QString m_path;
};

} // namespace

ParamEditor* ParamEditor::createText(const ParamSpec& spec, const QString& placeholder, QWidget* parent) {
    return new TextEditor(spec, placeholder, parent);
}

ParamEditor* ParamEditor::create(const ParamSpec& spec, QWidget* parent) {
    switch (spec.kind()) {
    case ParamKind::Flag:
        return new FlagEditor(spec, parent);
    case ParamKind::Choice:
        return new ChoiceEditor(spec, parent);
    case ParamKind::Color:
        return new ColorEditor(spec, parent);
    case ParamKind::Path:
        return spec.isCurve ? new CurveEditor(spec, parent) : createText(spec, tr("x, z; x, z"), parent);
    case ParamKind::Models:
        return new ModelListEditor(spec, parent);
    case ParamKind::NameList:
        return new TextEditor(spec, {}, parent);
    case ParamKind::File:
        return new FileEditor(spec, parent);
    case ParamKind::Number:
    case ParamKind::Integer:
    case ParamKind::Vector:
        break;
    }
    return new NumbersEditor(spec, parent);
}

ParamEditor::ParamEditor(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
}

void ParamEditor::setValues(const ParamValues& values) {
    display(values.back(), std::ranges::count(values, values.back()) < std::ssize(values));
}

void ParamEditor::addControl(QWidget* control, const QString& name, const QString& label) {
    control->setObjectName(name);
    control->setAccessibleName(label);
    layout()->addWidget(control);
}

} // namespace hoophole
