#include "exporters/models/model_message.h"
#include "exporters/models/reader/assimp_model.h"

#include <QCoreApplication>
#include <QFile>

#include <clocale>
#include <iostream>
#include <sys/resource.h>

// Reads one model for ModelFiles, which ends it if it takes too long.
int main(int argc, char** argv) {
    using namespace hoophole;
    constexpr rlim_t mostBytes = rlim_t{3} << 30U;
    constexpr rlim_t mostSeconds = 600; // In case the program that asked has gone.
    for (const auto& [resource, most] :
         {std::pair(RLIMIT_DATA, mostBytes), {RLIMIT_CPU, mostSeconds}, {RLIMIT_CORE, 0}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
    if (argc != 2) {
        std::cerr << "Hoophole runs this program by itself, to read a model.\n";
        return 2;
    }
    const QCoreApplication application(argc, argv); // It finds Qt's image formats.
    std::setlocale(LC_NUMERIC, "C");                // Qt has set the user's.
    const Result<ImportedModel> model = readWithAssimp(QFile::decodeName(argv[1]));
    std::cout << (model ? packModel(*model).toStdString() : model.error().cause.text()) << std::flush;
    return model ? 0 : readerRefused;
}
