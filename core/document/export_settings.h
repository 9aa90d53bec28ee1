#pragma once

#include "core/params/spec.h"

namespace hoophole {

enum class Profile : std::uint8_t { Generic, Godot, Unreal, Unity };
enum class Pivot : std::uint8_t { Origin, Floor };

/// The scene's export block. `exportSpecs` gives each member's meaning.
struct ExportSettings {
    Profile profile = Profile::Generic;
    Names only;
    bool cutGround = true;
    bool alwaysCut = false;
    bool clips = true;
    double record = 0;
    double recordFrom = 0;
    int triangles = 0;
    int lods = 0;
    bool atlas = false;
    int atlasSize = 1024;
    bool lightmapUvs = false;
    Pivot pivot = Pivot::Origin;
    bool colliders = true;
    bool instancing = false;
    bool merge = false;
};

const ParamSpecs& exportSpecs();
ExportSettings readExportSettings(const ParamValues& values);

} // namespace hoophole
