#include "core/analysis/checks/Finding.h"
#include "core/base/Text.h"
#include "core/files/storage/DesignSections.h"

namespace railyard {
namespace {

ValueKind<RuleId> asRuleId() {
    QStringList known;
    for (const Rule& rule : rules::all)
        known += rule.id;
    return {as::choiceForm(known),
            [known](const YamlValue& value, ReadContext&) {
                const QString id = value.text().toLower();
                if (!known.contains(id))
                    value.fail(Text::tr("There is no rule “%1”. Did you mean %2?")
                                   .arg(value.text(), nearest(id, known)));
                return RuleId{id};
            },
            [](const RuleId& id, const WriteContext&) { return yaml::text(id.text); }};
}

} // namespace

ValueKind<std::vector<Waiver>> waiversSection() {
    static const KeyTable<Waiver> table(
        "waiver",
        {{"rule", "The rule's id", &Waiver::rule, asRuleId(), Required},
         {"subjects", "The keys that it covers; any when left out", &Waiver::subjects, as::list(as::text())},
         {"count", "The most subjects", &Waiver::maxSubjects, as::integer(0, 1'000'000'000)},
         {"up_to", "The most of the rule's measure", &Waiver::upTo, as::thousandths(0, 999'999'999'999'999)},
         {"reason", "Why it is accepted", &Waiver::reason, as::text(), Required}});
    return as::rows(as::map(table));
}

} // namespace railyard
