#include "core/files/importers/Archives.h"
#include "core/files/importers/Captures.h"
#include "tests/support/Archive.h"
#include "tests/support/RandomDesigns.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Miswires, names that are stripped or changed, devices that are off and any wrapper, all at once.
class StackedDirtTest : public QObject {
    Q_OBJECT

    static std::vector<DeviceIndex> devicesOf(const Site& site, bool areSwitches) {
        std::vector<DeviceIndex> devices;
        for (const DeviceIndex device : site.fabric().devices().indices()) {
            if (isSwitch(site.fabric()[device].role()) == areSwitches &&
                !site.fabric().linksOf(device).empty())
                devices.push_back(device);
        }
        return devices;
    }

    // None, one, a few, about half, or all.
    static std::vector<DeviceIndex> someOf(std::vector<DeviceIndex> devices) {
        if (pick(0, 4) == 0)
            return {devices[pick(0, sizeOf(devices) - 1)]};
        const int percent = std::array{0, 10, 50, 100}.at(pick(0, 3));
        std::erase_if(devices,
                      [&](DeviceIndex) { return percent < 100 && (percent == 0 || pick(1, 100) > percent); });
        return devices;
    }

    static void miswire(Site& site) {
        const Fabric& fabric = site.fabric();
        const auto anyLink = [&] { return fabric[LinkIndex{pick(0, fabric.installedLinks().size() - 1)}]; };
        const Link one = anyLink();
        const End end = pick(0, 1) == 0 ? one.a : one.b;
        const std::span<const LinkIndex> own = fabric.linksOf(end.device);
        const int kind = pick(0, 3);
        const End other = kind == 1 ? anyLink().b : fabric.endAt(own[pick(0, sizeOf(own) - 1)], end.device);
        if (kind == 0 && site.isUsed(end))
            site.unplug(end);
        else if (const End first = kind == 1 ? one.b : end;
                 first != other && !(site.isUsed(first) && site.farFrom(first) == other))
            site.rotate({first, other});
    }

    static void spoilNames(Site& site) {
        for (const bool areSwitches : {true, false}) {
            const bool areStripped = pick(0, 1) == 0;
            for (const DeviceIndex device : someOf(devicesOf(site, areSwitches))) {
                if (areStripped)
                    site.unnamed.insert(device);
                else
                    site.renamed[device] = QString("x%1y").arg(number(device) * 7919 % 10'007);
            }
        }
        if (const QString pattern = QStringList{"", "HCA-%1", "mlx5_%1", "ens%1np0"}.at(pick(0, 3));
            !pattern.isEmpty())
            site.adapterName = [&fabric = site.fabric(), pattern, first = pick(0, 1)](End end) {
                const std::optional<int> rail = fabric.port(end).gpu;
                return rail ? pattern.arg(*rail + first) : QString();
            };
    }

    static QByteArray prefixed(const QByteArray& text, const QByteArray& prefix) {
        return prefix + text.chopped(1).replace('\n', '\n' + prefix) + '\n';
    }

    // What `command` printed on each host, as one of the tools that run it on many would show it.
    static QByteArray wrapped(const std::map<QByteArray, QByteArray>& outputs, const QByteArray& command) {
        const int wrapper = pick(0, 4);
        const QByteArray rule = "---------------\n";
        QByteArray text;
        for (const auto& [host, output] : outputs)
            text += std::array{"ops@" + host + ":~$ " + command + '\n' + output,
                               prefixed(output, host + ": "), rule + host + '\n' + rule + output,
                               host + " | CHANGED | rc=0 >>\n" + output, "=== " + host + " ===\n" + output}
                        .at(wrapper);
        return pick(0, 1) == 0 ? text : text.replace('\n', "\r\n");
    }

    // As one text, as a folder for each host, or as a zip archive of that.
    static std::vector<CaptureInput> packed(const std::map<QByteArray, QByteArray>& outputs,
                                            const QByteArray& command) {
        const int packing = pick(0, 3);
        if (packing < 2)
            return {{"-", wrapped(outputs, command)}};
        ArchiveParts files;
        for (const auto& [host, output] : outputs)
            files[host + '/' + command + "-2026-03-01.txt"] = output;
        if (packing == 2)
            return must(unpackArchives({{"site.zip", zipped(files)}}));
        std::vector<CaptureInput> inputs;
        for (const auto& [path, text] : files)
            inputs.push_back({.name = "site/" + path, .bytes = text, .isFromFolder = true});
        return inputs;
    }

    static std::vector<CaptureInput> captureOfSite(const Site& site, bool isEthernet) {
        if (!isEthernet)
            return packed({{"head-1", site.ibnetdiscover()}}, "ibnetdiscover");
        const int firstLease = pick(0, 1); // A switch may have another's address on another day.
        std::map<QByteArray, QByteArray> outputs;
        std::vector<CaptureInput> logs; // Of sessions on each switch, with two tools.
        for (const DeviceIndex device : devicesOf(site, true)) {
            const QString name =
                site.renamed.contains(device) ? site.renamed.at(device) : site.fabric()[device].name;
            const int lease = number(device) + firstLease;
            const QString address = QString("10.0.%1.%2").arg(lease / 200).arg(lease % 200);
            if (site.off.contains(device))
                continue;
            outputs[(site.unnamed.contains(device) ? address : name).toUtf8()] = site.lldpctl(device);
            const QByteArray prompt =
                "ops@" + (site.unnamed.contains(device) ? "cumulus" : name.toUtf8()) + ":~$ ";
            logs.push_back({.name = "-",
                            .bytes = prompt + "lldpctl\n" + site.lldpctl(device) + prompt +
                                     "nv show interface\n" + site.nvShowInterface(device)});
        }
        return pick(0, 3) == 0 ? logs : packed(outputs, "lldpctl");
    }

    static std::vector<CaptureInput> dated(std::vector<CaptureInput> inputs, int day) {
        for (CaptureInput& input : inputs)
            input.modified = QDate(2026, 3, day).startOfDay();
        return inputs;
    }

    // Some were captured a day earlier too, with other mistakes and other names.
    static CapturePtr capturesUpTo(const Site& site, const EvaluationPtr& plan, bool isEthernet) {
        std::vector<CaptureInput> inputs;
        const auto add = [&](const Site& state, int day) {
            std::ranges::move(dated(captureOfSite(state, isEthernet), day), std::back_inserter(inputs));
        };
        if (pick(0, 2) == 0) {
            Site earlier(plan);
            for (int faults = pick(0, 4); faults > 0; --faults)
                miswire(earlier);
            earlier.hostsSendMacs = site.hostsSendMacs;
            earlier.adapterName = site.adapterName;
            for (const DeviceIndex device : someOf(devicesOf(site, true)))
                earlier.unnamed.insert(device);
            add(earlier, 1);
        }
        add(site, 2);
        return std::make_shared<const Capture>(must(readCaptures(inputs)));
    }

    static int caseCount() {
        return qEnvironmentVariableIsSet("RAILYARD_CASES") ? qEnvironmentVariableIntValue("RAILYARD_CASES")
                                                           : 100;
    }

    static Design anyDesign(bool isEthernet) {
        Template source = templateNamed(isEthernet ? "hgx-spectrum-x" : "dgx-h100");
        source.settings.compute().minTiers = pick(0, 3) == 0 ? 3 : 2;
        const int nodes = pick(8, 48);
        return must(designFromTemplate(source, {nodes, nodes}));
    }

    // The ends of two cables on one switch change places.
    static void swapTwoCablesOf(Site& site, DeviceIndex device) {
        const std::span<const LinkIndex> own = site.fabric().linksOf(device);
        const int first = pick(0, sizeOf(own) - 2);
        site.rotate({site.fabric().endAt(own[first], device),
                     site.fabric().endAt(own[pick(first + 1, sizeOf(own) - 1)], device)});
    }

    // Gives how many miswired links were reported.
    static int judge(const Site& site, const Verification& result) {
        const Fabric& fabric = site.fabric();
        const auto isMiswired = [&](LinkIndex link) {
            return !site.isUsed(fabric[link].a) || site.farFrom(fabric[link].a) != fabric[link].b;
        };
        const auto isOfDeadSwitch = [&](LinkIndex link) {
            return std::ranges::any_of(
                std::array{fabric[link].a.device, fabric[link].b.device},
                [&](DeviceIndex end) { return isSwitch(fabric[end].role()) && site.off.contains(end); });
        };
        const auto joinsThoseDevices = [&](const SeenCable& cable) {
            const auto leadsTo = [&](const std::optional<End>& end, const FieldPort& far) {
                return end && site.isUsed(*end) && site.farFrom(*end).device == far.device;
            };
            return !cable.a.end() || !cable.b.end() || leadsTo(cable.a.end(), cable.b) ||
                   leadsTo(cable.b.end(), cable.a);
        };
        for (const Fault& fault : result.faults) {
            for (const LinkIndex link : fault.links)
                require(isMiswired(link) || isOfDeadSwitch(link), "A false fault: " + fault.problem);
            require(std::ranges::all_of(fault.seen, joinsThoseDevices),
                    "A cable that is not there: " + fault.problem);
        }
        int reported = 0;
        for (const LinkIndex link : fabric.installedLinks()) {
            if (!isMiswired(link))
                continue;
            reported += result.faultOfLink.contains(link) ? 1 : 0;
            require(result.faultOfLink.contains(link) ||
                        std::ranges::count(result.unjudged, link, &UnjudgedLink::link) == 1,
                    "Called fine: " + fabric.cableId(link));
        }
        return reported;
    }

private Q_SLOTS:
    // After a capture of the whole site, one switch is mended or spoilt, and is captured alone.
    void aLaterLookAtOneSwitchCounts() {
        QVERIFY(forAll(caseCount(), [&] {
            const EvaluationPtr plan = evaluated(anyDesign(true));
            Site site(plan);
            site.hostsSendMacs = pick(0, 1) == 0;
            const std::vector<DeviceIndex> switches = devicesOf(site, true);
            for (const DeviceIndex device : someOf(switches))
                site.unnamed.insert(device);
            if (pick(0, 1) == 0)
                site.turnHostsOff();
            const DeviceIndex touched = switches[pick(0, sizeOf(switches) - 1)];
            Site earlier = site;
            swapTwoCablesOf(pick(0, 1) == 0 ? earlier : site, touched);
            std::vector<CaptureInput> inputs = dated(captureOfSite(earlier, true), 1);
            const QByteArray name =
                site.unnamed.contains(touched) ? "cumulus" : plan->fabric[touched].name.toUtf8();
            const bool isTable = pick(0, 2) == 0;
            inputs.push_back(
                dated({{"-", "ops@" + name +
                                 (isTable ? ":~$ nv show interface\n" + site.nvShowInterface(touched)
                                          : ":~$ lldpctl\n" + site.lldpctl(touched))}},
                      2)
                    .front());
            const Verification result = must(verify(
                plan->fabric, plan->cables, std::make_shared<const Capture>(must(readCaptures(inputs)))));
            // A list that fits nowhere changes nothing, and the check says so.
            if (!isTable || !result.assumptions.join(' ').contains("of no switch of the plan"))
                judge(site, result);
        }));
    }

    void noErrorIsFalseAndNoFaultIsCalledFine_data() {
        QTest::addColumn<bool>("isEthernet");
        QTest::newRow("InfiniBand") << false;
        QTest::newRow("Ethernet") << true;
    }

    void noErrorIsFalseAndNoFaultIsCalledFine() {
        QFETCH(const bool, isEthernet);
        const int cases = caseCount();
        int casesWithReport = 0;
        const bool holds = forAll(cases, [&] {
            const EvaluationPtr plan = evaluated(anyDesign(isEthernet));
            Site site(plan);
            site.hostsSendMacs = pick(0, 1) == 0;
            for (int faults = pick(1, 6); faults > 0; --faults)
                miswire(site);
            spoilNames(site);
            for (const DeviceIndex host : someOf(devicesOf(site, false)))
                site.off.insert(host);
            if (const std::vector<DeviceIndex> switches = devicesOf(site, true); pick(0, 3) == 0)
                site.off.insert(switches[pick(0, sizeOf(switches) - 1)]);
            const CapturePtr capture = capturesUpTo(site, plan, isEthernet);
            casesWithReport += judge(site, must(verify(plan->fabric, plan->cables, capture))) > 0 ? 1 : 0;
        });
        QVERIFY(holds);
        // A check that judged nothing would pass all of the above.
        QVERIFY2(casesWithReport * 3 > cases * 2, qPrintable(QString::number(casesWithReport)));
    }
};

RAILYARD_TEST(StackedDirtTest);

} // namespace railyard::test

#include "StackedDirtTest.moc"
