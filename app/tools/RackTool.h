#pragma once

#include "app/tools/Tool.h"
#include "core/presentation/drawing/Elevations.h"

namespace railyard {

// Drags devices between slots and racks, and in from the catalogue.
class RackTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RackTool)

public:
    using Tool::Tool;

    // Until it is set to an empty id, the pointer carries a new device of this type.
    void carry(const PartId& type) { m_carried = type; }

protected:
    bool takes(const Pointer& pointer) override;
    void finish(const Pointer& start, const Pointer& end) override;
    void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const override;

private:
    struct Drop {
        QRectF rect;
        Result<Edit> edit;
        QString place;
    };

    [[nodiscard]] std::optional<Drop> dropFor(const Pointer& start, const Pointer& end) const;

    PartId m_carried;
};

} // namespace railyard
