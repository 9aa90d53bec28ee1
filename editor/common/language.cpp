#include "editor/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace hoophole {
namespace {

constexpr const char* ourContext = "Hoophole";

/// Our files have one context, so that a text is translated once, and the core's need no class to belong to.
class OneContextTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const bool isOurs = QByteArrayView(context).startsWith("hoophole::") || qstrcmp(context, ourContext) == 0;
        return isOurs ? QTranslator::translate(ourContext, text, comment, count) : QString();
    }
};

} // namespace

QMap<QString, QString> languages() {
    return {{"de", "Deutsch"}, {"en", "English"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
}

void useLanguage(const QString& code) {
    std::setlocale(LC_NUMERIC, "C"); // Qt has set the user's, and libraries read and write numbers by it.
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& wanted : code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code)) {
        const QStringList codes = languages().keys();
        const auto known = std::ranges::find(codes, QLocale(wanted).language(),
                                             [](const QString& ours) { return QLocale(ours).language(); });
        if (known == codes.end()) {
            continue;
        }
        auto* ours = new OneContextTranslator(application);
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

QString translated(const char* text) {
    return QCoreApplication::translate(ourContext, text);
}

QString translated(const Message& message) {
    const QByteArray wording = translated(message.wording).toUtf8();
    return QString::fromStdString(Message{wording.constData(), message.arguments}.text());
}

QString translated(const Error& error) {
    const QByteArray wording = translated(error.cause.wording).toUtf8();
    Error shown = error;
    shown.cause.wording = wording.constData();
    return QString::fromStdString(shown.text());
}

} // namespace hoophole
