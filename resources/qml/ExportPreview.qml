import QtQuick
import QtQuick3D
import QtQuick3D.AssetUtils

// One glTF file under a sun, with a camera that orbits by drag and zooms by wheel.
View3D {
    id: view

    property alias source: loader.source
    property vector3d target
    property real distance: 2

    // `error` is empty when the file has loaded.
    signal loaded(string error)

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#8fa9c6"
        antialiasingMode: SceneEnvironment.MSAA
    }

    Node {
        id: pivot
        position: view.target
        eulerRotation: Qt.vector3d(-10, 25, 0)

        PerspectiveCamera {
            z: view.distance
            fieldOfView: 40
            clipNear: view.distance / 50
            clipFar: view.distance * 4 + 500
        }

        DirectionalLight {
            eulerRotation: Qt.vector3d(-35, -30, 0)
            ambientColor: "#909090"
        }
    }

    RuntimeLoader {
        id: loader
        onStatusChanged: {
            if (status !== RuntimeLoader.Empty)
                view.loaded(status === RuntimeLoader.Error ? errorString : "")
        }
    }

    MouseArea {
        property point last

        anchors.fill: parent
        onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
        onPositionChanged: mouse => {
            const pitch = Math.max(-90, Math.min(90, pivot.eulerRotation.x - (mouse.y - last.y) / 3))
            pivot.eulerRotation = Qt.vector3d(pitch, pivot.eulerRotation.y - (mouse.x - last.x) / 3, 0)
            last = Qt.point(mouse.x, mouse.y)
        }
        onWheel: wheel => view.distance *= Math.pow(0.85, wheel.angleDelta.y / 120)
    }
}
