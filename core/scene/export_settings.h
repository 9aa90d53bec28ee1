#pragma once

#include "core/params/spec.h"

namespace hoophole {

enum class Profile : std::uint8_t { Generic, Godot, Unreal, Unity };

/// The scene's export block. `exportSpecs` gives each member's meaning.
struct ExportSettings {
    Profile profile = Profile::Generic;
    Names only;
    bool cutGround = true;
    bool clips = true;
    double record = 0;
    double recordFrom = 0;
};

const ParamSpecs& exportSpecs();
ExportSettings readExportSettings(const ParamValues& values);

} // namespace hoophole
