#pragma once

#include "core/model/catalog/Catalog.h"

namespace railyard {

// One figure in which a held part differs from the built-in one. A value is empty where the part has none.
struct FigureCorrection {
    QStringList path; // Such as {"height_u"}, {"plug", "shell"} or {"ports", "OSFP1", "rdma"}.
    QString held;
    QString builtIn;
};

// A built-in part as a design holds it, where this release has another version of it or none.
struct HeldPart {
    PartKey key;
    QString text; // Its line in the design file.
    // This is empty when this release has no such part.
    std::vector<FigureCorrection> corrections;

    [[nodiscard]] bool isCorrected() const { return !corrections.empty(); }
    bool operator==(const HeldPart& other) const { return key == other.key && text == other.text; }
};

// Where a design's parts come from, and the catalogue that results. The held parts replace built-in ones,
// and the user's files and inline parts replace both.
struct PartSources {
    QStringList files; // Absolute paths.
    QString inlineYaml;
    std::vector<HeldPart> held; // Sorted by key, and without those that the user's parts replace.
    CatalogPtr catalog;

    [[nodiscard]] bool hasCorrections() const { return std::ranges::any_of(held, &HeldPart::isCorrected); }
    bool operator==(const PartSources& other) const {
        return files == other.files && inlineYaml == other.inlineYaml && held == other.held;
    }
};

} // namespace railyard
