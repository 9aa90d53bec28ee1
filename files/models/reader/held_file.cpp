#include "files/models/reader/held_file.h"

#include "files/models/model_message.h"
#include "platform/file_system.h"

#include <iostream>

namespace hoophole {

void stopIfHeld(const QString& path) {
    if (staysHeldOpen(path.toStdString(), FileUse::Reading)) {
        std::cout << path.toStdString() << std::flush;
        std::_Exit(readerFoundHeldFile);
    }
}

} // namespace hoophole
