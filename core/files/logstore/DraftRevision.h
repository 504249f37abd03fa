#pragma once

#include "core/site/revisions/Revision.h"

namespace railyard {

// A design on its way to becoming a revision. Freezing it takes long, so that is done once, when first
// needed.
class DraftRevision {
public:
    explicit DraftRevision(const Evaluation& evaluation, Progress progress = {})
        : m_evaluation(evaluation), m_progress(std::move(progress)) {}

    [[nodiscard]] const Evaluation& evaluation() const { return m_evaluation; }

    [[nodiscard]] const Result<RevisionPtr>& frozen() const {
        if (!m_frozen)
            m_frozen = freeze(m_evaluation, {}, m_progress);
        return *m_frozen;
    }

private:
    const Evaluation& m_evaluation;
    Progress m_progress;
    mutable std::optional<Result<RevisionPtr>> m_frozen;
};

} // namespace railyard
