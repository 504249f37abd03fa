#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/files/exporters/BillReports.h"
#include "core/files/prices/PriceListReader.h"

#include <vector>

namespace railyard::cli {

Result<Design> withPrices(Result<Design> design, const Arguments& arguments) {
    if (design && arguments.wantsExamplePrices)
        design->materials.prices = {.usesExamples = true};
    else if (design && !arguments.prices.isEmpty())
        design->materials.prices = {.file = arguments.prices, .encoding = arguments.encoding};
    else if (design && !design->materials.prices.file.isEmpty() &&
             design->materials.prices.encoding == Encoding())
        design->materials.prices.encoding = arguments.encoding;
    return design;
}

void tellTotal(const Evaluation& evaluation, bool isByPhase, std::optional<NetworkId> fabric) {
    const BillQuery query{isByPhase ? BillView::Phase : BillView::Network, fabric};
    const Result<PriceList> prices = loadPrices(evaluation.design().materials.prices);
    if (const Result<Bill> bill = prices ? billOf(evaluation, *prices, query) : prices.error())
        tell(Text::tr("Total: %1. %2.").arg(totalText(bill->total, bill->currency), bill->basis));
}

Result<ExitStatus> compareDesigns(const Arguments& arguments) {
    std::vector<DesignFigures> designs;
    Result<PriceList> prices = PriceList();
    for (const QString& path : arguments.plans) {
        Result<Design> design = withPrices(openDesign(path, arguments), arguments);
        if (!design)
            return design.error();
        // One list prices them all, or the costs could not be compared.
        if (designs.empty())
            prices = loadPrices(design->materials.prices);
        const Result<EvaluationPtr> evaluation = prices ? evaluate(std::move(*design)) : prices.error();
        if (!evaluation)
            return evaluation.error();
        Result<DesignFigures> figures = figuresOf(**evaluation, *prices);
        if (const Status swept = figures ? addWorstCases(*figures, **evaluation) : figures.error(); !swept)
            return Error{{path}, swept.error().message};
        figures->name = path;
        designs.push_back(*figures);
    }
    return print(arguments.wantsJson ? comparisonJson(designs, *prices)
                                     : comparisonText(designs, *prices).toUtf8());
}

} // namespace railyard::cli
