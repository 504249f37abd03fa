#pragma once

#include "core/base/Encoding.h"

#include <QDialog>

#include <functional>

namespace railyard {

// Asks which encoding a file is in, and shows some of its lines in each that the user tries.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    using Retry = std::function<void(const Encoding&)>;

    // Opens the dialog if naming an encoding may mend `error`, and says whether it did.
    static bool offerFor(const Error& error, QWidget* parent, const Retry& retry);

private:
    EncodingDialog(const Error& error, QWidget* parent, const Retry& retry);
};

} // namespace railyard
