#pragma once

#include "app/document/BackgroundJob.h"
#include "core/planning/generate/Template.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSlider;
class QSpinBox;

namespace railyard {

class GrowthPanel;
class PropertyForm;

// Sizes a design from a template, and shows the counts as the size changes.
class SizingAssistant : public QWidget {
    Q_OBJECT

public:
    SizingAssistant();

Q_SIGNALS:
    void createRequested(const railyard::Template& source, railyard::ClusterSize size);
    void blankRoomRequested(const railyard::Template& source, railyard::ClusterSize size);
    void listedHallRequested(const railyard::Template& source, railyard::ClusterSize size);

private:
    void arrange();
    void choosePlatform();
    void setNodes(int nodes);
    void recount();
    [[nodiscard]] ClusterSize clusterSize() const;

    Template m_template;
    Template m_sized; // With the headroom that was asked for.
    int m_largest = 1;
    QComboBox* m_platform;
    QSlider* m_slider;
    QSpinBox* m_nodes;
    QSpinBox* m_planned;
    QSpinBox* m_unitSize;
    QSpinBox* m_perRack;
    QCheckBox* m_keepsRatio;
    QDoubleSpinBox* m_ratio;
    QCheckBox* m_hasServices;
    PropertyForm* m_wiring;
    QLabel* m_counts;
    QLabel* m_note;
    QPushButton* m_create;
    GrowthPanel* m_growth = nullptr;
    BackgroundJob m_job;
};

} // namespace railyard
