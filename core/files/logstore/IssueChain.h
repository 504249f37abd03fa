#pragma once

#include "core/files/logstore/Tables.h"
#include "core/site/log/RevisionStep.h"

namespace railyard {

// A log's revisions in their order, with the steps between them. It lives within one transaction.
class IssueChain {
public:
    // `fresh` are actions that are about to be added, and must outlive the chain.
    IssueChain(Database& database, const std::vector<StoredAction>& fresh);

    [[nodiscard]] int size() const { return sizeOf(m_issues); }
    [[nodiscard]] const ActionHead& issue(int position) const { return m_issues.at(position); }

    // The position of the revision that the maker of `action` had. It is unset when the log has no such one.
    [[nodiscard]] std::optional<int> workedTo(const ActionHead& action) const;

    // From the revision before `position` to the one at it.
    const RevisionStep& stepTo(int position);

    // Adds to case-folded `subjects` those that entries move to or come from.
    void addRelatives(QSet<QString>& subjects);

    // Includes those that are about to be stored.
    [[nodiscard]] std::vector<ActionHead> capturesAndWithdrawals() const;

    friend void keepMissingSteps(Database& database);

private:
    // The action may be stored already, or about to be. With a name, no other file is fetched.
    [[nodiscard]] std::vector<PackedFile> filesOf(const ActionHead& action, const QString& name = {}) const;
    [[nodiscard]] QString nameOfStepTo(int position) const;
    [[nodiscard]] std::optional<PackedFile> storedStepTo(int position) const;
    [[nodiscard]] RevisionStep workOutStepTo(int position) const;

    Database& m_database;
    const std::vector<StoredAction>& m_fresh;
    std::vector<ActionHead> m_issues;
    std::map<int, RevisionStep> m_steps;
};

// Stores each step that would else be worked out whenever it is needed, as for every scan of a label.
void keepMissingSteps(Database& database);

} // namespace railyard
