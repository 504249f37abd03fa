#include "app/failures/JobChooser.h"

#include "app/widgets/Dialogs.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QToolButton>

namespace railyard {

using Hosts = JobChoice::Hosts;

JobChooser::JobChooser(Document& document)
    : m_document(document), m_job(new QComboBox), m_hosts(longComboBox()), m_collective(new QComboBox),
      m_remove(new QToolButton) {
    m_job->setObjectName("job");
    m_job->setAccessibleName(tr("Job"));
    m_hosts->setObjectName("jobHosts");
    m_hosts->setMinimumContentsLength(12);
    m_hosts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_collective->setObjectName("jobCollective");
    for (const Collective collective : {Collective::AllReduce, Collective::AllGather, Collective::AllToAll})
        m_collective->addItem(display(collective));
    auto* add = new QToolButton;
    auto* jobs = new QHBoxLayout;
    jobs->addWidget(m_job, 1);
    for (const auto& [button, name, sign, meaning] :
         {std::tuple(add, "addJob", "+", tr("Add a job that runs at the same time")),
          std::tuple(m_remove, "removeJob", "−", tr("Remove this job"))}) {
        button->setObjectName(name);
        button->setText(sign);
        button->setToolTip(meaning);
        button->setAccessibleName(meaning);
        jobs->addWidget(button);
    }
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->addRow(jobs);
    layout->addRow(tr("Hosts"), m_hosts);
    layout->addRow(tr("Collective"), m_collective);

    connect(&document, &Document::opened, this, [this] {
        m_choices = {{}};
        m_current = 0;
        refresh();
    });
    connect(&document, &Document::evaluated, this, &JobChooser::refresh);
    connect(m_job, &QComboBox::activated, this, [this](int position) {
        m_current = position;
        refresh();
    });
    connect(m_hosts, &QComboBox::activated, this, &JobChooser::chooseHosts);
    connect(m_collective, &QComboBox::activated, this, [this](int position) {
        m_choices[m_current].collective = static_cast<Collective>(position);
        Q_EMIT changed();
    });
    connect(add, &QToolButton::clicked, this, &JobChooser::addJob);
    connect(m_remove, &QToolButton::clicked, this, &JobChooser::removeJob);
}

void JobChooser::setEncoding(const QString& path, const Encoding& encoding) {
    for (JobChoice& choice : m_choices)
        choice.encoding = choice.names.contains(path) ? encoding : choice.encoding;
    Q_EMIT changed();
}

void JobChooser::refresh() {
    m_job->clear();
    for (int job = 1; job <= sizeOf(m_choices); ++job)
        m_job->addItem(tr("Job %1 of %2").arg(job).arg(sizeOf(m_choices)));
    m_job->setCurrentIndex(m_current);
    m_remove->setEnabled(m_choices.size() > 1);
    const JobChoice& chosen = m_choices[m_current];
    m_collective->setCurrentIndex(number(chosen.collective));

    m_offered.clear();
    QStringList titles;
    const auto offer = [&](const QString& title, Hosts hosts, const QStringList& names = {}) {
        titles += title;
        m_offered.push_back({hosts, names});
    };
    const auto positionOfChosen = [&] {
        return static_cast<int>(std::ranges::find_if(m_offered,
                                                     [&](const JobChoice& one) {
                                                         return one.hosts == chosen.hosts &&
                                                                one.names == chosen.names;
                                                     }) -
                                m_offered.begin());
    };
    offer(tr("All hosts"), Hosts::All);
    offer(tr("The selection"), Hosts::Objects);
    offer(tr("A host file…"), Hosts::File);
    const Design& design = m_document.evaluation().design();
    for (const Unit& unit : design.units)
        offer(tr("SU %1").arg(number(unit.number)), Hosts::Unit, {QString::number(number(unit.number))});
    for (const Tenant& tenant : design.tenancy.tenants)
        offer(tr("Tenant %1").arg(tenant.name), Hosts::Tenant, {tenant.name});
    if (positionOfChosen() == sizeOf(m_offered))
        offer(chosen.hosts == Hosts::Objects ? tr("Selected hosts")
                                             : QFileInfo(chosen.names.value(0)).fileName(),
              chosen.hosts, chosen.names);
    m_hosts->clear();
    m_hosts->addItems(titles);
    m_hosts->setCurrentIndex(positionOfChosen());
}

void JobChooser::chooseHosts(int position) {
    JobChoice choice = m_offered[position];
    choice.collective = m_choices[m_current].collective;
    if (choice.hosts == Hosts::File && choice.names.isEmpty()) {
        choice.names += QFileDialog::getOpenFileName(this, tr("Open a host file"));
        choice.names.removeAll(QString());
        m_document.addInputs(choice.names);
    } else if (choice.hosts == Hosts::Objects && choice.names.isEmpty()) {
        for (const ObjectRef& object : m_document.selection())
            choice.names += objectKey(m_document.fabric(), object);
        if (choice.names.isEmpty())
            m_document.refuse(tr("Select nodes, racks, SUs or leaves first."));
    }
    const bool isChosen = choice.hosts == Hosts::All || !choice.names.isEmpty();
    if (isChosen)
        m_choices[m_current] = choice;
    refresh();
    if (isChosen)
        Q_EMIT changed();
}

// The new job takes an SU that no other names, since two jobs cannot share a GPU.
void JobChooser::addJob() {
    const auto free = std::ranges::find_if(m_offered, [this](const JobChoice& one) {
        return one.hosts == Hosts::Unit && std::ranges::count(m_choices, one.names, &JobChoice::names) == 0;
    });
    m_choices.push_back(free == m_offered.end() ? JobChoice() : *free);
    m_current = sizeOf(m_choices) - 1;
    refresh();
    Q_EMIT changed();
}

void JobChooser::removeJob() {
    m_choices.erase(m_choices.begin() + m_current);
    m_current = std::min(m_current, sizeOf(m_choices) - 1);
    refresh();
    Q_EMIT changed();
}

} // namespace railyard
