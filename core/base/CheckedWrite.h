#pragma once

#include "core/base/Result.h"

#include <functional>

class QFileDevice;
class QIODevice;

namespace railyard {

using Writer = std::function<Status(QIODevice&)>;

Writer writerOf(const QByteArray& bytes);

// Every byte that Railyard puts into a file goes through here. It succeeds only if the system took them all,
// so a writer need not look at what its own writes return. `file` must be open and unbuffered.
// `diskError` words the system's reason.
Status writeChecked(QFileDevice& file, const Writer& write,
                    const std::function<Error(const QString&)>& diskError);

} // namespace railyard
