#include "editor/common/preferences.h"

#include "editor/common/language.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace hoophole {

bool Preferences::isImperial() {
    return QSettings().value("units") == "imperial";
}

bool Preferences::isLight() {
    return QSettings().value("theme") == "light";
}

bool Preferences::usesBlenderKeys() {
    return QSettings().value("keymap") == "blender";
}

QString Preferences::language() {
    return QSettings().value("language").toString();
}

QString Preferences::quality() {
    return QSettings().value("quality").toString();
}

void Preferences::addTo(QMenu* menu) {
    addChoice(menu, tr("&Units"), "units", {{"metric", tr("Metric")}, {"imperial", tr("Imperial")}});
    addChoice(menu, tr("&Theme"), "theme", {{"dark", tr("Dark")}, {"light", tr("Light")}});
    addChoice(menu, tr("&Keymap"), "keymap", {{"standard", tr("Standard")}, {"blender", "Blender"}});
    addChoice(menu, tr("&Quality"), "quality", {{"", tr("Automatic")}, {"low", tr("Low")}, {"high", tr("High")}});
    QList<std::pair<QString, QString>> spoken{{"", tr("Automatic")}};
    const QMap<QString, QString> names = languages();
    std::copy(names.keyValueBegin(), names.keyValueEnd(), std::back_inserter(spoken));
    QMenu* languageMenu = addChoice(menu, tr("&Language"), "language", spoken);
    languageMenu->addSeparator();
    languageMenu->addAction(tr("Applies from the next start. The translations are machine-made."))->setEnabled(false);
}

QMenu* Preferences::addChoice(QMenu* menu, const QString& title, const char* key,
                              const QList<std::pair<QString, QString>>& options) {
    QMenu* submenu = menu->addMenu(title);
    auto* group = new QActionGroup(submenu);
    for (const std::pair<QString, QString>& option : options) {
        QAction* action = submenu->addAction(option.second, this, [this, key, value = option.first] {
            QSettings().setValue(key, value);
            emit changed();
        });
        action->setObjectName(key + ('.' + option.first));
        action->setCheckable(true);
        action->setChecked(QSettings().value(key, options.front().first) == option.first);
        group->addAction(action);
    }
    return submenu;
}

} // namespace hoophole
