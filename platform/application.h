#pragma once

#include <QCoreApplication>
#include <cstdint>
#include <memory>

namespace hoophole {

/// Makes the next application need no display.
void useNoDisplay();

/// Call once an application exists. Qt switches the C library to the user's locale, in which Assimp and others would
/// read and write numbers with a decimal comma.
void keepNumbersPortable();

enum class Fonts : std::uint8_t { NotNeeded, Needed };

/// An application for a program with no window, so that Qt finds its image formats and, if needed, its fonts.
std::unique_ptr<QCoreApplication> startWindowlessQt(Fonts fonts);

} // namespace hoophole
