#include "editor/common/language.h"

#include "platform/application.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>

namespace hoophole {
QMap<QString, QString> languages() {
    return {{"de", "Deutsch"}, {"en", "English"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
}

void useLanguage(const QString& code) {
    keepNumbersPortable();
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& wanted : code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code)) {
        const QStringList codes = languages().keys();
        const auto known = std::ranges::find(codes, QLocale(wanted).language(),
                                             [](const QString& ours) { return QLocale(ours).language(); });
        if (known == codes.end()) {
            continue;
        }
        auto* ours = new QTranslator(application);
        auto* qts = new QTranslator(application);
        if (ours->load(":/i18n/hoophole_" + *known)) {
            QCoreApplication::installTranslator(ours);
        }
        if (qts->load("qtbase_" + *known, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(qts);
        }
        return;
    }
}

QString translated(const Phrase& phrase) {
    return QCoreApplication::translate(phrase.context, phrase.english);
}

QString translated(const Message& message) {
    const QByteArray wording = translated(message.wording).toUtf8();
    return QString::fromStdString(Message{Phrase("", wording.constData()), message.arguments}.text());
}

QString translated(const Error& error) {
    const QByteArray wording = translated(error.cause.wording).toUtf8();
    Error shown = error;
    shown.cause.wording.english = wording.constData();
    return QString::fromStdString(shown.text());
}

} // namespace hoophole
