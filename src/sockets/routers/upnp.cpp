#include "../router.hpp"
#include "ochimono/sockets/host.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>
#include <set>
#include <string_view>
#include <utility>

namespace ochimono::sockets {
namespace {

constexpr int discovery_milliseconds = 2000;
constexpr std::size_t most_devices = 8;

// Any machine of the home can answer a search, with any address. Only the home's own are followed.
bool leads_nearby(const char* url) {
    constexpr std::string_view scheme = "http://";
    std::string_view rest = url == nullptr ? "" : url;
    if (!rest.starts_with(scheme)) {
        return false;
    }
    rest.remove_prefix(scheme.size());
    const std::string host(rest.substr(0, rest.find_first_of(":/")));
    return !host.starts_with("127.") && is_nearby(host, {});
}

class UpnpRouter final : public Router {
  public:
    UpnpRouter(std::string url, std::string service, std::string own_address)
        : url_(std::move(url)), service_(std::move(service)), own_address_(std::move(own_address)) {}

    std::optional<std::string> outer_address() override {
        std::array<char, 64> address{};
        if (UPNP_GetExternalIPAddress(url_.c_str(), service_.c_str(), address.data()) ==
            UPNPCOMMAND_HTTP_ERROR) {
            return std::nullopt;
        }
        return address.data();
    }

    std::optional<Lease> forward(int port, Lease wanted) override {
        constexpr int invalid_arguments = 402;
        constexpr int conflict = 718;
        constexpr int only_permanent_leases = 725;
        const std::string inner = std::to_string(port);
        const std::string outer = std::to_string(wanted.outer_port);
        const auto before = target_of(outer);
        if (before && *before != Target(own_address_, inner)) {
            return std::nullopt; // Some routers would take the port from its owner.
        }
        const auto add = [&](const std::string& seconds) {
            return UPNP_AddPortMapping(url_.c_str(), service_.c_str(), outer.c_str(), inner.c_str(),
                                       own_address_.c_str(), "ochimono", "TCP", nullptr, seconds.c_str());
        };
        int error = add(std::to_string(wanted.time.count()));
        if (error == only_permanent_leases || error == invalid_arguments) {
            error = add("0");
        }
        // Some routers call a renewal a conflict.
        return error == 0 || (error == conflict && before) ? std::optional(wanted) : std::nullopt;
    }

    void give_back(int port, int outer_port) override {
        const std::string outer = std::to_string(outer_port);
        // After a restart of the router, the port may have gone to another machine.
        if (const auto target = target_of(outer);
            !target || *target == Target(own_address_, std::to_string(port))) {
            UPNP_DeletePortMapping(url_.c_str(), service_.c_str(), outer.c_str(), "TCP", nullptr);
        }
    }

  private:
    using Target = std::pair<std::string, std::string>; ///< An address and a port.

    [[nodiscard]] std::optional<Target> target_of(const std::string& outer) const {
        std::array<char, 64> address{};
        std::array<char, 8> inner{};
        if (UPNP_GetSpecificPortMappingEntry(url_.c_str(), service_.c_str(), outer.c_str(), "TCP", nullptr,
                                             address.data(), inner.data(), nullptr, nullptr, nullptr) != 0 ||
            address[0] == '\0') {
            return std::nullopt;
        }
        return Target{address.data(), inner.data()};
    }

    std::string url_;
    std::string service_;
    std::string own_address_;
};

// Where the routers of this network describe themselves.
std::set<std::string> discover() {
    constexpr std::array<const char*, 3> kinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                               "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                               nullptr};
    constexpr int hops = 2;
    const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
        upnpDiscoverDevices(kinds.data(), discovery_milliseconds, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, hops,
                            nullptr, 1),
        freeUPNPDevlist);
    std::set<std::string> urls;
    for (const UPNPDev* device = devices.get(); device != nullptr && urls.size() < most_devices;
         device = device->pNext) {
        if (leads_nearby(device->descURL)) {
            urls.insert(device->descURL);
        }
    }
    return urls;
}

// A router may describe two outer connections, such as a DSL line and a cable, of which one is in use.
// `UPNP_GetValidIGD` would choose, but only after calling whatever address the description gave.
std::vector<std::unique_ptr<Router>> connections_at(const std::string& description) {
    UPNPUrls urls{};
    IGDdatas data{};
    std::array<char, 64> own_address{};
    std::vector<std::unique_ptr<Router>> found;
    if (UPNP_GetIGDFromUrl(description.c_str(), &urls, &data, own_address.data(), own_address.size()) == 0) {
        return found;
    }
    for (const IGDdatas_service& service : {data.first, data.second}) {
        data.first = service;
        FreeUPNPUrls(&urls);
        GetUPNPUrls(&urls, &data, description.c_str(), 0);
        if (service.servicetype[0] != '\0' && leads_nearby(urls.controlURL)) {
            found.push_back(
                std::make_unique<UpnpRouter>(urls.controlURL, service.servicetype, own_address.data()));
        }
    }
    FreeUPNPUrls(&urls);
    return found;
}

} // namespace

std::unique_ptr<Router> find_upnp_router() {
    std::unique_ptr<Router> answering;
    for (const std::string& description : discover()) {
        for (std::unique_ptr<Router>& router : connections_at(description)) {
            if (const auto address = router->outer_address()) {
                answering = std::move(router);
                if (is_public_v4(*address)) {
                    return answering;
                }
            }
        }
    }
    return answering;
}

} // namespace ochimono::sockets
