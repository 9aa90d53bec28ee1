import QtQuick3D

// The least that makes Qt Quick 3D draw a model. ExportPreview keeps it, unseen.
View3D {
    PerspectiveCamera { z: 300 }
    Model {
        source: "#Cube"
        materials: DefaultMaterial {}
    }
}
