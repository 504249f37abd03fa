#include "app/tools/FailTool.h"

#include <QCoreApplication>

#include <memory>

namespace railyard {
namespace {

class FailTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FailTool)

public:
    using Tool::Tool;

protected:
    bool takes(const Pointer& pointer) override { return !document().failable({pointer.object}).empty(); }

    void finish(const Pointer& start, const Pointer& end) override {
        if (!isDrag(start, end))
            document().setFailed({start.object}, !document().isFailed(start.object));
    }

    void show(Sketch& /*sketch*/, const std::optional<Pointer>& /*start*/,
              const Pointer& /*now*/) const override {}
};

} // namespace

ToolEntry failTool(Document& document) {
    return {"fail", FailTool::tr("Fail"), FailTool::tr("Click a thing to fail it, and again to restore it."),
            Qt::Key_F, std::make_shared<FailTool>(document)};
}

} // namespace railyard
