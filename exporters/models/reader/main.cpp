#include "exporters/models/model_message.h"
#include "exporters/models/reader/assimp_model.h"
#include "exporters/models/reader/picture.h"

#include <QFile>
#include <QGuiApplication>

#include <clocale>
#include <iostream>
#include <sys/resource.h>

// Reads one model or picture for ModelFiles, which ends it if it takes too long.
int main(int argc, char** argv) {
    using namespace hoophole;
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    constexpr rlim_t mostBytes = RLIM_INFINITY; // Their shadow memory counts as data.
#else
    constexpr rlim_t mostBytes = rlim_t{3} << 30U;
#endif
    constexpr rlim_t mostSeconds = 600; // In case the program that asked has gone.
    for (const auto& [resource, most] :
         {std::pair(RLIMIT_DATA, mostBytes), {RLIMIT_CPU, mostSeconds}, {RLIMIT_CORE, 0}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
    if (argc != 3) {
        std::cerr << "Hoophole runs this program by itself, to read a model or a picture.\n";
        return 2;
    }
    const bool isPicture = std::string_view(argv[1]) == "picture";
    const QString path = QFile::decodeName(argv[2]);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Either finds Qt's image formats. The text in an SVG needs fonts too.
    const std::unique_ptr<QCoreApplication> application =
        isPicture ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has set the user's.
    const Result<ImportedModel> model = isPicture ? readPicture(path) : readWithAssimp(path);
    std::cout << (model ? packModel(*model).toStdString() : model.error().cause.text()) << std::flush;
    return model ? 0 : readerRefused;
}
