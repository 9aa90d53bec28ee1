#pragma once

#include "core/params/spec.h"

#include <algorithm>
#include <memory>

namespace hoophole {

/// Ties the members of a plain struct to their specs. The struct's initialisers are the defaults.
template <class Params>
class ParamTable {
public:
    /// `declare` adds the rows, in the order in which they are shown and saved.
    explicit ParamTable(void (*declare)(ParamTable&)) { declare(*this); }
    ParamTable(const ParamTable&) = delete; // Its specs point back to it.
    ParamTable& operator=(const ParamTable&) = delete;

    /// Names the group of the rows that follow.
    void group(Phrase name) { m_group = name; }

    /// A number, an integer, a vector or a path.
    template <class Value>
    void add(Value Params::* member, const char* key, Phrase label, Unit unit, Range range, Range softRange,
             Phrase help) {
        ParamSpec& spec = addRow(member, key, label, help);
        spec.unit = unit;
        spec.range = range;
        spec.softRange = softRange;
    }

    /// A flag, or a list of names or models.
    template <class Value>
    void add(Value Params::* member, const char* key, Phrase label, Phrase help) {
        addRow(member, key, label, help);
    }

    void add(FilePath Params::* member, const char* key, Phrase label, FileKind kind, Phrase help) {
        addRow(member, key, label, help).fileKind = kind;
    }

    void add(Color Params::* member, const char* key, Phrase label, Phrase help) {
        addRow(member, key, label, help).range = {0, 1};
    }

    /// `choices` names the enumerators in order.
    template <class Enum>
    void add(Enum Params::* member, const char* key, Phrase label, const std::vector<Phrase>& choices, Phrase help) {
        ParamSpec& spec = addSpec(key, label, help);
        spec.defaultValue.emplace<std::string>(choices[static_cast<std::size_t>(Params{}.*member)].english);
        spec.choices = choices;
        m_readers.emplace_back([member, choices](Params& params, const ParamValue& value) {
            params.*member = static_cast<Enum>(std::find(choices.begin(), choices.end(), std::get<std::string>(value)) -
                                               choices.begin());
        });
    }

    /// Greys out the last row, giving `reason`, while `unused` holds.
    void unusedWhen(bool (*unused)(const Params&), Phrase reason) {
        m_specs.back().whyUnused = [this, unused, reason](const ParamValues& values) {
            return unused(read(values)) ? std::optional(reason) : std::nullopt;
        };
    }

    /// For what `add` has no argument for.
    ParamSpec& lastRow() { return m_specs.back(); }
    ParamSpec& row(std::string_view key) { return m_specs[findParam(m_specs, key).value()]; }

    [[nodiscard]] const ParamSpecs& specs() const { return m_specs; }

    /// `values` have passed this table's specs.
    [[nodiscard]] Params read(const ParamValues& values) const {
        Params params;
        for (std::size_t row = 0; row < m_readers.size(); ++row) {
            m_readers[row](params, values[row]);
        }
        return params;
    }

private:
    template <class Value>
    ParamSpec& addRow(Value Params::* member, const char* key, Phrase label, Phrase help) {
        m_readers.emplace_back(
            [member](Params& params, const ParamValue& value) { params.*member = std::get<Value>(value); });
        ParamSpec& spec = addSpec(key, label, help);
        spec.defaultValue.emplace<Value>(Params{}.*member);
        return spec;
    }

    ParamSpec& addSpec(const char* key, Phrase label, Phrase help) {
        ParamSpec& spec = m_specs.emplace_back();
        spec.key = key;
        spec.label = label;
        spec.help = help;
        spec.group = m_group;
        return spec;
    }

    Phrase m_group;
    ParamSpecs m_specs;
    std::vector<std::function<void(Params&, const ParamValue&)>> m_readers;
};

} // namespace hoophole
