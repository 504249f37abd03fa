#pragma once

#include "core/analysis/evaluate/Schedule.h"

// NetBox's own words for what a design holds.
namespace railyard::netbox {

QString slugOf(const QString& name);

// As NetBox's community library of device types spells it, so that an instance has each maker once.
QString makerOf(const Part& part);
bool isInLibrary(const QString& maker);

// Never the name of a type of that library, whose devices would come with interfaces that clash with ours.
QString modelOf(const Part& part);

QString interfaceType(const Fabric& fabric, LinkIndex link, End end);
QString cableType(const ScheduleRow& row);
QString panelPortType(const PanelType& panel);

} // namespace railyard::netbox
