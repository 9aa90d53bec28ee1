#pragma once

#include "core/error.h"
#include "core/params/spec.h"

#include <QMap>
#include <QString>

namespace hoophole {

/// The languages that the editor speaks, by code, each with its name in itself.
QMap<QString, QString> languages();

/// From now on, new text is in this language: a code, or empty for the system's. Files never depend on it.
void useLanguage(const QString& code);

/// A label, help text or other wording of the core, in the user's language.
QString translated(const Phrase& phrase);
QString translated(const Message& message);
QString translated(const Error& error);

/// Whether the window's language, or with none chosen the system's, writes a decimal comma.
bool writesDecimalComma();
/// The text with that mark in each of its numbers.
QString withLocalDecimals(QString text);

/// A parameter's label, after that of its group if another of `specs` has the same.
QString fullLabelOf(const ParamSpec& spec, const ParamSpecs& specs);

} // namespace hoophole
