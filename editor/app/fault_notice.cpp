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

} // namespace

void addFaultNotice(Document& document, QStatusBar* statusBar) {
    auto* notice = new QToolButton(statusBar);
    notice->setObjectName("faultNotice");
    notice->setAutoRaise(true);
    notice->setStyleSheet("color: palette(bright-text)");
    statusBar->insertPermanentWidget(1, notice);
    notice->hide();
    QObject::connect(notice, &QToolButton::clicked, [&document] {
        if (const ObjectState* object = firstFaulty(document.stage().start)) {
            document.select(object->source);
        }
    });
    auto* finder = new QToolButton(statusBar);
    finder->setObjectName("missingNotice");
    finder->setDefaultAction(statusBar->window()->findChild<QAction*>("findMissing"));
    statusBar->insertPermanentWidget(2, finder);
    finder->hide();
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
