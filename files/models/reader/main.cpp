#include "core/collision/convex_decomposition.h"
#include "files/models/model_message.h"
#include "files/models/reader/assimp_model.h"
#include "files/models/reader/gltf_model.h"
#include "files/models/reader/held_file.h"
#include "files/models/reader/picture.h"
#include "platform/application.h"
#include "platform/console.h"
#include "platform/process_limits.h"

#include <QImageReader>

#include <iostream>

namespace hoophole {
namespace {

Result<ImportedModel> readFile(const QString& path, bool isPicture) {
    TimeLimit timeLimit;
    if (isPicture) {
        stopIfHeld(path);
        return readPicture(path, timeLimit);
    }
    const bool isGltf = path.endsWith(".glb", Qt::CaseInsensitive) || path.endsWith(".gltf", Qt::CaseInsensitive);
    Result<ImportedModel> model = isGltf ? readGltf(path, timeLimit) : readWithAssimp(path, timeLimit);
    if (model) { // Here it holds up no window, and is cached with the model until the file changes.
        std::vector<const Mesh*> meshes;
        for (const Part& part : model->parts) {
            meshes.push_back(&part.mesh);
        }
        model->convexPieces = decompose(meshes);
    }
    return model;
}

} // namespace
} // namespace hoophole

// Reads one model or picture for ModelFiles.
int main(int argc, char** argv) {
    using namespace hoophole;
    limitThisProcess(std::uint64_t{readerGigabytes} << 30U);
    std::set_new_handler([] { std::_Exit(readerOutOfMemory); }); // Assimp would catch the exception.
    prepareStandardStreams();
    const std::vector<std::string> arguments = argumentsOf(argc, argv);
    if (arguments.size() != 2) {
        std::cerr << "Hoophole runs this program by itself, to read a model or a picture.\n";
        return 2;
    }
    const std::unique_ptr<QCoreApplication> application = startWindowlessQt(Fonts::NotNeeded);
    QImageReader::setAllocationLimit(0); // The process has a limit of its own.
    try {
        const Result<ImportedModel> model = readFile(QString::fromStdString(arguments[1]), arguments[0] == "picture");
        std::cout << (model ? packModel(*model).toStdString() : model.error().cause.text()) << std::flush;
        return model ? 0 : readerRefused;
    } catch (const std::bad_alloc&) { // Qt's containers use malloc.
        return readerOutOfMemory;
    }
}
