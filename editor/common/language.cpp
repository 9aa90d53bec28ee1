#include "editor/common/language.h"

#include "platform/application.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <algorithm>

namespace hoophole {
namespace {

/// With the local mark in each argument that is a number, unless it is quoted from the user.
std::vector<std::string> localArguments(const Message& message) {
    std::vector<std::string> arguments = message.arguments;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const QString argument = QString::fromStdString(arguments[index]);
        bool isNumber = false;
        argument.toDouble(&isNumber);
        if (isNumber && !QString(message.wording.english).contains(QString("\"{%1}").arg(index))) {
            arguments[index] = withLocalDecimals(argument).toStdString();
        }
    }
    return arguments;
}

} // namespace

QMap<QString, QString> languages() {
    return {{"de", "Deutsch"}, {"en", "English"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
}

void useLanguage(const QString& code) {
    keepNumbersPortable();
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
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

bool writesDecimalComma() {
    return QLocale().decimalPoint() == ",";
}

QString withLocalDecimals(QString text) {
    static const QRegularExpression point(R"((?<=\d)\.(?=\d))");
    return writesDecimalComma() ? text.replace(point, ",") : text;
}

QString translated(const Phrase& phrase) {
    return QCoreApplication::translate(phrase.context, phrase.english);
}

QString translated(const Message& message) {
    const QByteArray wording = translated(message.wording).toUtf8();
    return QString::fromStdString(Message{Phrase("", wording.constData()), localArguments(message)}.text());
}

QString translated(const Error& error) {
    const QByteArray wording = translated(error.cause.wording).toUtf8();
    Error shown = error;
    shown.cause.arguments = localArguments(error.cause);
    shown.cause.wording.english = wording.constData();
    return QString::fromStdString(shown.text());
}

QString fullLabelOf(const ParamSpec& spec, const ParamSpecs& specs) {
    const auto isNamesake = [&](const ParamSpec& other) { return other.label == spec.label.english; };
    const bool needsGroup = spec.aspect != Aspect::Any || std::ranges::count_if(specs, isNamesake) > 1;
    return needsGroup ? translated(spec.group) + ": " + translated(spec.label) : translated(spec.label);
}

} // namespace hoophole
