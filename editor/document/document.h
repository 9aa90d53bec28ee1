#pragma once

#include "core/stage/stage_builder.h"
#include "editor/document/background_models.h"
#include "editor/document/missing_files.h"

#include <QObject>
#include <QUndoStack>

namespace hoophole {

/// The open scene, with its file, its selection and its history. Every change to the scene goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// Works on a copy of the scene, which is kept only if it succeeds and neither moves nor deletes what is locked.
    using Change = std::function<Result<>(Scene&)>;
    /// The same, and it returns the objects to select.
    using SelectingChange = std::function<Result<std::vector<ObjectId>>(Scene&)>;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// Built when asked for, and only for the objects that have changed.
    [[nodiscard]] const Stage& stage();
    [[nodiscard]] QUndoStack& history() { return m_history; }
    /// Absolute, and empty until it has been saved.
    [[nodiscard]] const QString& path() const { return m_path; }
    /// The JSON file that it came from or was last saved to, which an export must spare. Empty if there is none.
    [[nodiscard]] const QString& source() const { return m_source; }
    /// The path less its suffix, or one for an untitled scene: other names are suggested from it.
    [[nodiscard]] QString stem() const;
    /// The scene's models and logos, for work on other threads.
    [[nodiscard]] ModelFiles& modelFiles() { return m_models.files(); }
    /// It rises whenever the stage changes with no edit, as models and logos are read.
    [[nodiscard]] int assetRevision() const { return m_assetRevision; }
    /// Reads models and logos again if another program has changed them.
    void refreshAssets();
    [[nodiscard]] bool isModified() const {
        return !m_history.isClean() || (m_beforeGesture && m_beforeGesture->scene != m_scene);
    }

    /// Objects of the scene, with the active one last. With none, the world is what is edited.
    [[nodiscard]] const std::vector<ObjectId>& selected() const { return m_selected; }
    /// The active object, or `worldId`.
    [[nodiscard]] ObjectId selection() const { return m_selected.empty() ? worldId : m_selected.back(); }
    /// Those of them that are neither held by a lock nor inside another of them.
    [[nodiscard]] std::vector<ObjectId> movable() const;
    /// Fails, and names the lock, if one holds any of them.
    [[nodiscard]] Result<> checkSelectionIsFree() const;
    /// "Crate", or "3 objects": for the name of an undo step.
    [[nodiscard]] QString nameOfSelection() const;
    void select(std::vector<ObjectId> ids);
    void select(ObjectId id) { select(std::vector{id}); }
    /// Adds those that are not selected; if all are, it takes them out.
    void toggle(std::span<const ObjectId> ids);

    /// One undo step, unless nothing changes.
    Result<> edit(const QString& label, const Change& change);
    Result<> editAndSelect(const QString& label, const SelectingChange& change);

    /// A gesture is any number of previews, which show at once, and then one undo step or none.
    Result<> preview(const Change& change);
    Result<> previewAndSelect(const SelectingChange& change);
    void keepGesture(const QString& label);
    void cancelGesture();
    [[nodiscard]] bool isInGesture() const { return m_beforeGesture.has_value(); }

    /// Starts again with this scene, and no history.
    void reset(Scene scene, const QString& path = {});
    /// A failure leaves the open scene as it is. An export or a file of Unity's opens untitled, so that Save spares it.
    /// This and `save` relink the missing files that they find beside `path`.
    Result<> open(const QString& path);
    /// Takes whatever its file now holds, as one undo step. Neither locks nor the scene's rules apply.
    Result<> reload();
    /// A failure leaves the document modified and its path as it was.
    Result<> save(const QString& path);
    /// Gives these files their new paths, as one undo step.
    void relink(const FoundFiles& found);

signals:
    void changed();
    /// Another scene has taken the place of the last. It comes before `changed`.
    void replaced();
    void selectionChanged();
    /// The path or the modified mark.
    void fileStateChanged();
    /// It has read or written its file, or left it.
    void fileTouched();
    void filesRelinked(int count);

private:
    class Step;
    struct State {
        Scene scene;
        std::vector<ObjectId> selected;
    };

    void show(State state);
    /// Tells everything that the scene has changed, and selects these.
    void announce(std::vector<ObjectId> selected);
    /// Keeps those that are in the scene. Returns whether that is a change.
    bool setSelected(std::vector<ObjectId> ids);
    void takeReadModel();

    Scene m_scene;
    std::vector<ObjectId> m_selected;
    std::optional<State> m_beforeGesture;
    QString m_path;
    QString m_source;
    QUndoStack m_history;
    BackgroundModels m_models;
    StageBuilder m_builder{&m_models};
    Stage m_stage;
    int m_assetRevision = 0;
    bool m_stageIsStale = true;
};

/// For `Document::editAndSelect`, where a change makes one object.
inline std::vector<ObjectId> alone(ObjectId id) {
    return {id};
}

} // namespace hoophole
