#include "core/site/acceptance/Trials.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// Words for in front of a program, which then does not start on a host that lacks one of the adapters.
QString adapterLookup(const QStringList& addresses) {
    QStringList words;
    for (const QString& address : addresses)
        words += shellWord((address.count(':') == 1 ? "0000:" : "") + address.toLower());
    return "sh -ec " +
           shellWord("n=; for a in " + words.join(' ') +
                     R"(; do n=$n,$(ls "/sys/bus/pci/devices/$a/infiniband"); done; )"
                     R"(export NCCL_IB_HCA="=${n#,}"; exec "$@")") +
           " sh";
}

} // namespace

QString shellWord(const QString& text) {
    static const QRegularExpression plain(R"(^[A-Za-z0-9_./,=:+-]+\z)");
    return text.contains(plain) ? text : '\'' + QString(text).replace('\'', "'\\''") + '\'';
}

QString commandLine(const Trial& trial, const AcceptanceSettings& settings) {
    if (trial.kind == TrialKind::Application)
        return settings.application;
    QStringList words{"mpirun",
                      "--hostfile",
                      "hosts/" + trial.id + ".txt",
                      "-np",
                      QString::number(trial.ranks()),
                      "-N",
                      QString::number(trial.ranksPerHost),
                      "--bind-to",
                      "none"};
    for (const QString& setting : trial.environment)
        words += {"-x", shellWord(setting)};
    if (!trial.adapterAddresses.isEmpty())
        words += adapterLookup(trial.adapterAddresses);
    const QString& folder = settings.programFolder;
    words +=
        shellWord((folder.isEmpty() || folder.endsWith('/') ? folder : folder + '/') + "all_reduce_perf");
    // The default is the mean time of all ranks, in which one slow ring of eight hardly shows. 3 is the
    // longest.
    return words.join(' ') + " -b 8 -e 8G -f 2 -g 1" + (trial.isSplit() ? " -a 3" : "");
}

} // namespace railyard
