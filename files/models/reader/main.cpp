#include "core/collision/convex_decomposition.h"
#include "files/models/model_message.h"
#include "files/models/reader/assimp_model.h"
#include "files/models/reader/gltf_model.h"
#include "files/models/reader/picture.h"
#include "platform/application.h"
#include "platform/process.h"

#include <QFile>
#include <QImageReader>

#include <iostream>

// Reads one model or picture for ModelFiles, which ends it if it takes too long.
int main(int argc, char** argv) {
    using namespace hoophole;
    constexpr std::uint64_t mostBytes = std::uint64_t{3} << 30U;
    constexpr std::uint64_t mostSeconds = 600; // In case the program that asked has gone.
    limitThisProcess(mostBytes, mostSeconds);
    if (argc != 3) {
        std::cerr << "Hoophole runs this program by itself, to read a model or a picture.\n";
        return 2;
    }
    const bool isPicture = std::string_view(argv[1]) == "picture";
    const QString path = QFile::decodeName(argv[2]);
    const std::unique_ptr<QCoreApplication> application = startWindowlessQt(Fonts::NotNeeded);
    QImageReader::setAllocationLimit(0); // The process has a limit of its own.
    const auto readModel = path.endsWith(".glb", Qt::CaseInsensitive) || path.endsWith(".gltf", Qt::CaseInsensitive)
                               ? readGltf
                               : readWithAssimp;
    Result<ImportedModel> model = isPicture ? readPicture(path) : readModel(path);
    if (model && !isPicture) { // Here it holds up no window, and is cached with the model until the file changes.
        std::vector<const Mesh*> meshes;
        for (const Part& part : model->parts) {
            meshes.push_back(&part.mesh);
        }
        model->convexPieces = decompose(meshes);
    }
    std::cout << (model ? packModel(*model).toStdString() : model.error().cause.text()) << std::flush;
    return model ? 0 : readerRefused;
}
