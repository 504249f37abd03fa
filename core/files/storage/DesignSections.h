#pragma once

#include "core/files/storage/ValueKinds.h"

// The values of a design's top-level keys. Each has its tables of keys in the …Section.cpp of its subject.
// Reading throws ReadError.

namespace railyard {

// A list whose entries are checked against the design as they are added to it.
struct ListSection {
    ValueForm form;
    void (*read)(const YamlValue& list, Design& design, ReadContext& context);
    QStringList (*write)(const Design& design, const WriteContext& context);
};

ValueKind<Naming> namingSection();
ValueKind<NetworkNaming> networkNamingSection();
ValueKind<Policies> policiesSection();

ListSection fabricsSection();
void readFabricRacks(const YamlValue& fabrics, Design& design, ReadContext& context);
void checkFabrics(const YamlValue& fabrics, const Design& design, ReadContext& context);

ListSection unitsSection();
void checkUnits(const Design& design, const YamlFields& top);
// The SUs that a file was saved with tell when one was taken out by hand. Read them after the seats.
ValueForm savedUnitsForm();
void readSavedUnits(const YamlValue& list, Design& design);
QString savedUnitsPiece(const Design& design);

ValueKind<HallRecipe> recipeSection();
void readLayout(const YamlValue& layout, Design& design, ReadContext& context);
HallRecipe recipeLike(const Design& design);

// A design has either one “room” or a list of “rooms”.
ValueForm roomForm();
void readOnlyRoom(const YamlValue& map, Design& design, ReadContext& context);
QString onlyRoomPiece(const Design& design, const WriteContext& context);
ListSection roomsSection();
ValueKind<Underlay> underlaySection();
ListSection racksSection();
ValueKind<QStringList> feedsKind();
ListSection traysSection();
ListSection obstaclesSection();
// These devices are saved among the explicit ones.
ValueForm unwiredForm();
void readUnwired(const YamlValue& list, Design& design, ReadContext& context);

ListSection overridesSection();
ValueKind<std::vector<Waiver>> waiversSection();
ValueKind<MaterialSettings> materialsSection();
ValueKind<Patching> patchingSection();
ValueKind<Resilience> failuresSection();
ValueKind<FieldSettings> fieldSection();
ValueKind<Handover> handoverSection();
ValueKind<AddressSettings> addressesSection();
ValueKind<Tenancy> tenancySection();
ValueKind<CloudNetwork> cloudSection();
ValueKind<Seats> seatsSection();
ValueKind<KeyHistory> keyHistorySection();

} // namespace railyard
