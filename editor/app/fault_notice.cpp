#include "editor/app/fault_notice.h"

#include "core/sim/math/required.h"
#include "editor/common/actions.h"
#include "editor/common/language.h"

#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace hoophole {
namespace {

/// Most files have been read by then, so that the notice does not flash.
constexpr int settleMilliseconds = 400;
constexpr int widestInCharacters = 70;

const ObjectState* firstFaulty(const Frame& frame) {
    const std::span objects = frame.sceneObjects();
    const auto found =
        std::ranges::find_if(objects, [](const ObjectState& object) { return object.prefab->fault.has_value(); });
    return found != objects.end() ? &*found : nullptr;
}

QToolButton* addHiddenButton(QStatusBar* statusBar, const char* name, int index) {
    auto* button = new QToolButton(statusBar);
    button->setObjectName(name);
    // A status bar whose height changes moves the panels, and shows its hint again over any message.
    button->setFixedHeight(statusBar->fontMetrics().height() + 8);
    statusBar->insertPermanentWidget(index, button);
    button->hide();
    return button;
}

} // namespace

void addFaultNotice(Document& document, QStatusBar* statusBar) {
    QToolButton* notice = addHiddenButton(statusBar, "faultNotice", 1);
    notice->setAutoRaise(true);
    notice->setStyleSheet("color: palette(bright-text)");
    QObject::connect(notice, &QToolButton::clicked, [&document] {
        if (const ObjectState* object = firstFaulty(document.stage().start)) {
            document.select(object->source);
        }
    });
    QToolButton* finder = addHiddenButton(statusBar, "missingNotice", 2);
    finder->setDefaultAction(statusBar->window()->findChild<QAction*>("findMissing"));
    auto* settle = new QTimer(notice);
    settle->setSingleShot(true);
    settle->setInterval(settleMilliseconds);
    QObject::connect(&document, &Document::changed, settle, qOverload<>(&QTimer::start));
    QObject::connect(settle, &QTimer::timeout, [&document, notice, finder] {
        finder->setVisible(!missingFilesOf(document.scene()).empty());
        const ObjectState* object = firstFaulty(document.stage().start);
        notice->setVisible(object != nullptr);
        if (object != nullptr) {
            const Error& fault = required(object->prefab->fault);
            const QString text = QString::fromStdString(object->name) + ": " + translated(fault);
            const QFontMetrics metrics = notice->fontMetrics();
            notice->setText(withoutMnemonics(
                metrics.elidedText(text, Qt::ElideMiddle, widestInCharacters * metrics.averageCharWidth())));
        }
    });
}

} // namespace hoophole
