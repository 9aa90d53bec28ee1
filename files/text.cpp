#include "files/text.h"

#include <QString>
#include <QStringDecoder>

namespace hoophole {

DecodedText decodeText(const std::string& bytes) {
    const QByteArrayView view(bytes);
    QStringDecoder decoder(QStringConverter::encodingForData(view).value_or(QStringConverter::Utf8));
    std::string text = QString(decoder(view)).toStdString();
    return {std::move(text), !decoder.hasError()};
}

} // namespace hoophole
