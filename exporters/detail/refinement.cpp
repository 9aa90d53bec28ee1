#include "exporters/detail/refinement.h"

#include "exporters/detail/atlas.h"
#include "exporters/detail/detail_ladder.h"
#include "exporters/detail/merging.h"

#include <algorithm>
#include <queue>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

/// A hoop keeps this many times the triangles of anything else, since it is what a player looks at.
constexpr std::size_t hoopFavour = 5;

bool isSheets(const Model& model) {
    return !model.parts.empty() && model.parts.front().sheet;
}

/// Its triangles depend on holes, or theirs on it.
bool isCut(const Prefab& prefab) {
    return isSheets(prefab.model) || prefab.body.hole;
}

class Refiner {
public:
    Refiner(Stage& stage, const RefinementJob& job) : m_frame(stage.start), m_job(job), m_settings(job.settings) {
        std::map<const Prefab*, std::size_t> ladderOf;
        for (const ObjectState* object : job.exported) {
            const auto [entry, isNew] = ladderOf.try_emplace(object->prefab.get(), m_ladders.size());
            if (isNew) {
                m_ladders.emplace_back(job.builder, object->prefab);
            }
            m_ladders[entry->second].objects.push_back(static_cast<std::size_t>(object - m_frame.objects.data()));
        }
    }

    /// It comes before the budget, since a picture of a court's lines costs no triangles.
    void flatten() {
        for (DetailLadder& ladder : m_ladders) {
            if (isSheets(ladder.at(0)->model)) {
                Prefab flat = *ladder.at(0);
                flattenSheets(flat.model, nameOf(ladder) + "Atlas", m_settings.atlasSize);
                ladder.fix(std::make_shared<const Prefab>(std::move(flat)));
                ladder.dress(m_frame, ladder.at(0));
            }
        }
    }

    /// Coarsens whatever has the most triangles, again and again.
    Result<> meetBudget() {
        std::priority_queue<std::pair<std::size_t, std::ptrdiff_t>> queue;
        const auto trianglesOf = [](DetailLadder& ladder) {
            return ladder.trianglesAt(ladder.chosen) * ladder.objects.size();
        };
        const auto enqueue = [&](DetailLadder& ladder) {
            if (ladder.chosen < Detail::coarsest) {
                queue.emplace(trianglesOf(ladder) * (ladder.at(0)->model.net ? 1 : hoopFavour),
                              m_ladders.data() - &ladder);
            }
        };
        std::size_t whole = 0;
        for (DetailLadder& ladder : m_ladders) {
            whole += isCut(*ladder.at(0)) ? 0 : trianglesOf(ladder);
            enqueue(ladder);
        }
        std::size_t cut = cutTriangles();
        std::size_t least = whole + cut;
        while (whole + cut > static_cast<std::size_t>(m_settings.triangles)) {
            if (queue.empty()) {
                return fail("this export cannot have as few as {0} triangles; the least that it can have is {1}",
                            m_settings.triangles, least);
            }
            DetailLadder& ladder = *(m_ladders.data() - queue.top().second);
            queue.pop();
            const std::size_t before = trianglesOf(ladder);
            ladder.dress(m_frame, ladder.at(++ladder.chosen));
            if (isCut(*ladder.at(0))) {
                cut = cutTriangles();
            } else {
                whole = whole - before + trianglesOf(ladder);
            }
            least = std::min(least, whole + cut);
            enqueue(ladder);
        }
        return {};
    }

    Refinement finish() {
        for (DetailLadder& ladder : m_ladders) {
            std::vector<const Prefab*> levels{ladder.at(ladder.chosen).get()};
            if (m_settings.lods > 0 && !isCut(*levels.front()) && levels.front()->triangleCount() > 0) {
                std::ranges::transform(ladder.coarserLevels(m_settings.lods), std::back_inserter(levels),
                                       [&](int level) { return ladder.at(level).get(); });
                if (std::ssize(levels) <= m_settings.lods) {
                    m_result.warnings.push_back(
                        {.cause = say("it can be made no coarser than its _LOD{0}", levels.size() - 1),
                         .object = nameOf(ladder)});
                }
            }
            ladder.dress(m_frame, finished(levels, nameOf(ladder), nameOf(ladder)));
        }
        return std::move(m_result);
    }

private:
    [[nodiscard]] const std::string& nameOf(const DetailLadder& ladder) const {
        return m_frame.objects[ladder.objects.front()].name;
    }

    std::size_t cutTriangles() {
        std::size_t count = 0;
        for (const ObjectState* object : m_job.exported) {
            count += isCut(*object->prefab) ? m_job.trianglesOf(*object) : 0;
        }
        return count;
    }

    /// The first of these levels of one prefab, with its atlas and merged. The rest become its LODs.
    std::shared_ptr<const Prefab> finished(std::span<const Prefab* const> levels, const std::string& name,
                                           const std::string& owner) { // NOLINT(misc-no-recursion): members have none.
        auto prefab = std::make_shared<Prefab>(*levels.front());
        std::vector<Model> lods;
        std::ranges::transform(levels.subspan(1), std::back_inserter(lods), &Prefab::model);
        std::vector<Model*> models{&prefab->model};
        std::ranges::transform(lods, std::back_inserter(models), [](Model& model) { return &model; });
        if (m_settings.atlas && !isSheets(prefab->model)) { // Holes cut those, and so they were flattened instead.
            for (Message& loss : bakeAtlas(models, name + "Atlas", m_settings.atlasSize)) {
                m_result.warnings.push_back({.cause = std::move(loss), .object = owner});
            }
        }
        if (m_settings.merge) {
            std::ranges::for_each(models, [](Model* model) { mergeParts(*model); });
        }
        std::map<const Prefab*, std::shared_ptr<const Prefab>> kinds;
        for (std::size_t index = 0; index < prefab->members.size(); ++index) {
            std::shared_ptr<const Prefab>& kind = kinds[prefab->members[index].prefab.get()];
            if (!kind) {
                std::vector<const Prefab*> own;
                std::ranges::transform(levels, std::back_inserter(own),
                                       [&](const Prefab* level) { return level->members[index].prefab.get(); });
                kind = finished(own, name + std::to_string(kinds.size()), owner);
            }
            prefab->members[index].prefab = kind;
        }
        if (!lods.empty() && !prefab->model.parts.empty()) {
            m_result.lods[prefab.get()] = std::move(lods);
        }
        return prefab;
    }

    Frame& m_frame;
    const RefinementJob& m_job;
    const ExportSettings& m_settings;
    std::vector<DetailLadder> m_ladders;
    Refinement m_result;
};

} // namespace

Result<Refinement> refine(Stage& stage, const RefinementJob& job) {
    const ExportSettings& settings = job.settings;
    if (settings.triangles == 0 && settings.lods == 0 && !settings.atlas && !settings.merge) {
        return {};
    }
    Refiner refiner(stage, job);
    if (settings.atlas) {
        refiner.flatten();
    }
    return (settings.triangles > 0 ? refiner.meetBudget() : Result<>()).map([&] { return refiner.finish(); });
}

} // namespace hoophole
