#include "editor/commands/tool_commands.h"

#include "editor/common/actions.h"

#include <QActionGroup>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace hoophole {

void addTools(TransformTool& transform, BrushTool& brush, QMenu* menu, QToolBar* toolBar) {
    QWidget* window = toolBar->window();
    auto* tools = new QActionGroup(window);
    const auto addTool = [&](const char* name, const QString& text, Qt::Key key, std::optional<Gizmo::Tool> tool) {
        QAction* action = tools->addAction(makeAction(window, name, text, key, [&transform, &brush, tool] {
            brush.setActive(!tool);
            transform.setMode(tool.value_or(Gizmo::Tool::Move));
        }));
        action->setCheckable(true);
        menu->addAction(action);
        toolBar->addAction(action);
        qobject_cast<QToolButton*>(toolBar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
        return action;
    };
    addTool("moveTool", TransformTool::tr("&Move Tool"), Qt::Key_W, Gizmo::Tool::Move)->setChecked(true);
    addTool("rotateTool", TransformTool::tr("&Rotate Tool"), Qt::Key_E, Gizmo::Tool::Rotate);
    addTool("scaleTool", TransformTool::tr("&Scale Tool"), Qt::Key_R, Gizmo::Tool::Scale);
    QAction* paint = addTool("paintTool", TransformTool::tr("&Paint Props"), Qt::Key_B, std::nullopt);

    auto* radius = new QDoubleSpinBox(toolBar);
    radius->setObjectName("brushRadius");
    radius->setAccessibleName(TransformTool::tr("Radius of the brush"));
    radius->setToolTip(radius->accessibleName());
    radius->setRange(0.1, 50);
    radius->setDecimals(1);
    radius->setSingleStep(0.5);
    radius->setSuffix(" m");
    QObject::connect(radius, &QDoubleSpinBox::valueChanged, &brush, &BrushTool::setRadius);
    radius->setValue(1.5);
    QAction* radiusPlace = toolBar->addWidget(radius);
    radiusPlace->setVisible(false);
    QObject::connect(paint, &QAction::toggled, radiusPlace, &QAction::setVisible);

    menu->addSeparator();
    const auto addTransform = [&](const char* name, const QString& text, Gizmo::Tool tool) {
        menu->addAction(makeAction(window, name, text, {}, [&transform, tool] { transform.beginModal(tool); }));
    };
    addTransform("grab", TransformTool::tr("Move with the Pointer"), Gizmo::Tool::Move);
    addTransform("turn", TransformTool::tr("Rotate with the Pointer"), Gizmo::Tool::Rotate);
    addTransform("resize", TransformTool::tr("Scale with the Pointer"), Gizmo::Tool::Scale);
}

} // namespace hoophole
