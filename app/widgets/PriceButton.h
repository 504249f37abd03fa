#pragma once

#include "core/model/design/MaterialSettings.h"

#include <QPushButton>

namespace railyard {

// Offers the user's price list, the example prices, or none.
class PriceButton : public QPushButton {
    Q_OBJECT

public:
    PriceButton();

    // Asks for the encoding of a list that could not be read without one, once for each time it is chosen.
    void offerEncodingFor(const Error& error);

Q_SIGNALS:
    void chosen(const railyard::PriceSource& source);

private:
    QString m_askedAbout; // A path.
};

} // namespace railyard
