#pragma once

#include "editor/app/main_window.h"
#include "editor/common/theme.h"
#include "tests/editor/sanitizer_hooks.h"
#include "tests/support/checks.h"
#include "viewport/viewport_widget.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>
#include <QToolBar>
#include <QTreeView>

namespace hoophole::test {

/// Milliseconds to wait for the window.
constexpr int patience = 60000;

/// The real window, worked through mouse and key events.
class WindowDriver {
public:
    /// Call before the application exists.
    static void prepare() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        MainWindow::prepareGraphics();
        static const QTemporaryDir settings;
        qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
        qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    }

    WindowDriver() {
        applyTheme(false);
        window.resize(1150, 560); // A software renderer draws it.
        window.show();
        activate();
    }

    /// With no window manager, nothing else gives the window the keyboard back after a dialog.
    void activate() {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window)) {
            throw std::runtime_error("the window did not become active");
        }
    }

    template <class Child>
    Child* find(const QString& name = {}) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (auto* child = window.findChild<Child*>(name)) {
            return child;
        }
        throw std::runtime_error("the window has no " + name.toStdString());
    }

    ViewportWidget* viewport() { return find<ViewportWidget>(); }
    /// Once its maps are painted.
    QImage picture() {
        QImage shown = viewport()->grabFramebuffer();
        while (viewport()->showsDrafts()) {
            QTest::qSleep(20);
            shown = viewport()->grabFramebuffer();
        }
        return shown;
    }
    const Scene& scene() { return window.document().scene(); }
    ObjectId idOf(const char* name) { return must(scene().idOf(name)); }
    ParamValue value(const char* name, const char* key) {
        return scene().value(idOf(name), *must(scene().spec(idOf(name), key)));
    }
    QString tally() { return find<QLabel>("tally")->text(); }
    double time() { return window.playback().view() != nullptr ? window.playback().view()->frame.time : -1; }

    void press(const QString& action) {
        for (const QToolBar* bar : window.findChildren<QToolBar*>()) {
            if (QWidget* button = bar->widgetForAction(find<QAction>(action))) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        throw std::runtime_error("no tool bar has " + action.toStdString());
    }

    QModelIndex rowOf(const QString& name) {
        const QAbstractItemModel* model = find<QTreeView>("outliner")->model();
        const QModelIndexList rows =
            model->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive);
        if (rows.empty()) {
            throw std::runtime_error("the outliner has no " + name.toStdString());
        }
        return rows.front();
    }

    void select(const QString& name, Qt::KeyboardModifiers modifiers = {}) {
        auto* outliner = find<QTreeView>("outliner");
        outliner->scrollTo(rowOf(name));
        const QRect row = outliner->visualRect(rowOf(name));
        QTest::mouseClick(outliner->viewport(), Qt::LeftButton, modifiers, {row.right() - 2, row.center().y()});
    }

    /// Runs a command through the command search.
    void search(const QString& text) {
        key(Qt::Key_F3);
        auto* field = find<QLineEdit>("commandSearch");
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    /// Picks an item from a parameter's list.
    void choose(const QString& key, const QString& text) {
        auto* box = find<QComboBox>(key);
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(box->findText(text), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }

    Vec3 positionOf(const char* name) { return scene().find(idOf(name))->position; }

    double metresAPixel(const Vec3& point) { return viewport()->view().metresAPixel(point); }

    /// Drags from where one point of the scene is drawn to where another is.
    void dragBetween(const Vec3& from, const Vec3& to, bool keep = true) {
        drag(viewport(), Qt::LeftButton, viewport()->project(from).toPoint(), viewport()->project(to).toPoint());
        if (!keep) {
            QTest::keyClick(viewport(), Qt::Key_Escape);
        }
        QTest::mouseRelease(viewport(), Qt::LeftButton);
    }

    void type(const QString& key, const QString& text, bool enter = true) {
        auto* field = find<QLineEdit>(key);
        QTest::mouseClick(field, Qt::LeftButton);
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        if (enter) {
            QTest::keyClick(field, Qt::Key_Return);
        }
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        if (QApplication::activeWindow() == nullptr) { // A slow job's progress dialog has come and gone.
            activate();
        }
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    /// Drops these files on the window.
    void drop(const QList<QUrl>& files) {
        QMimeData data;
        data.setUrls(files);
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &release);
    }

    /// Leaves the button down.
    static void drag(QWidget* widget, Qt::MouseButton button, const QPoint& from, const QPoint& to) {
        QTest::mousePress(widget, button, {}, from);
        for (const int quarter : {1, 2, 3, 4}) {
            QTest::mouseMove(widget, from + (to - from) * quarter / 4);
        }
    }

    /// Runs `act`, and meanwhile gives each modal dialog that it opens to the next of `answers`.
    void expectDialogs(const std::function<void()>& act, std::vector<std::function<void(QWidget*)>> answers) {
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            if (QWidget* dialog = QApplication::activeModalWidget(); dialog != nullptr && !answers.empty()) {
                const auto answer = answers.front();
                answers.erase(answers.begin());
                answer(dialog);
            }
        });
        poll.start(20);
        act();
        if (!QTest::qWaitFor([&] { return answers.empty(); })) {
            throw std::runtime_error("a dialog did not open");
        }
        activate();
    }

    static auto chooseFile(const QString& path) {
        return [path](QWidget* dialog) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            qobject_cast<QFileDialog*>(dialog)->setDirectory(QFileInfo(path).path());
            dialog->findChild<QListView*>("listView")->clearSelection(); // It would win over the typed name.
            name->setText(QFileInfo(path).fileName());
            QTest::keyClick(name, Qt::Key_Return);
        };
    }

    static auto exportAs(const QString& path) {
        return [path](QWidget* dialog) {
            auto* name = dialog->findChild<QLineEdit*>("exportPath");
            name->setFocus();
            name->clear();
            QTest::keyClicks(name, path);
            QTest::keyClick(name, Qt::Key_Return);
        };
    }

    static auto answer(QMessageBox::StandardButton button, QString* text = nullptr) {
        return [button, text](QWidget* dialog) {
            auto* box = qobject_cast<QMessageBox*>(dialog);
            if (text != nullptr) {
                *text = box->text();
            }
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        };
    }

    MainWindow window;
};

} // namespace hoophole::test
