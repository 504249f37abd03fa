#pragma once

#include "core/files/adopt/Structure.h"

#include <QWidget>

namespace railyard {

// A card for each network of a plan, with its tiers, planes and rails. Screen readers get the same in words.
class NetworksPicture : public QWidget {
    Q_OBJECT

public:
    NetworksPicture();

    void showNetworks(std::vector<NetworkOutline> networks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    // One row of a card. The hosts are the lowest.
    struct Tier {
        int count = 0;
        QString label;
    };

    static QString headingOf(const NetworkOutline& network);
    static QString figuresOf(const NetworkOutline& network);
    static std::vector<Tier> tiersOf(const NetworkOutline& network); // From the top down.
    void paintCard(QPainter& painter, const QRectF& card, const NetworkOutline& network) const;

    std::vector<NetworkOutline> m_networks;
};

} // namespace railyard
