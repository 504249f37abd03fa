#pragma once

#include "app/document/BackgroundJob.h"
#include "core/design/MaterialSettings.h"

#include <QPushButton>

namespace railyard {

// Offers the user's price list, the example prices, or none.
class PriceButton : public QPushButton {
    Q_OBJECT

public:
    PriceButton();

Q_SIGNALS:
    void chosen(const railyard::PriceSource& source);

private:
    void choose(const PriceSource& source);

    BackgroundJob m_job;
};

} // namespace railyard
