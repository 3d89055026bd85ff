#include "../router.hpp"

#include <fmt/format.h>
#include <natpmp.h>

#include <array>
#include <bit>
#include <cstdint>
#include <thread>

namespace ochimono::sockets {
namespace {

class NatPmpRouter final : public Router {
  public:
    NatPmpRouter() : has_gateway_(initnatpmp(&client_, 0, 0) == 0) {}
    ~NatPmpRouter() override { closenatpmp(&client_); }

    [[nodiscard]] bool has_gateway() const { return has_gateway_; }

    std::optional<std::string> outer_address() override {
        sendpublicaddressrequest(&client_);
        natpmpresp_t answer{};
        const int error = await(answer);
        if (error == NATPMP_ERR_NETWORKFAILURE) {
            return "";
        }
        if (error != 0 || answer.type != NATPMP_RESPTYPE_PUBLICADDRESS) {
            return std::nullopt;
        }
        const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(answer.pnu.publicaddress.addr);
        return fmt::format("{}.{}.{}.{}", bytes[0], bytes[1], bytes[2], bytes[3]);
    }

    std::optional<Lease> forward(int port, Lease wanted) override {
        sendnewportmappingrequest(&client_, NATPMP_PROTOCOL_TCP, static_cast<std::uint16_t>(port),
                                  static_cast<std::uint16_t>(wanted.outer_port),
                                  static_cast<std::uint32_t>(wanted.time.count()));
        natpmpresp_t answer{};
        if (await(answer) != 0 || answer.type != NATPMP_RESPTYPE_TCPPORTMAPPING) {
            return std::nullopt;
        }
        return Lease{answer.pnu.newportmapping.mappedpublicport,
                     std::chrono::seconds(answer.pnu.newportmapping.lifetime)};
    }

    void give_back(int port, int /*outer_port*/) override { forward(port, {0, {}}); }

  private:
    // The library would go on for two minutes. This is time for four tries.
    int await(natpmpresp_t& answer) {
        int error = NATPMP_TRYAGAIN;
        for (int look = 0; look < 100 && error == NATPMP_TRYAGAIN; ++look) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            error = readnatpmpresponseorretry(&client_, &answer);
        }
        return error;
    }

    natpmp_t client_{};
    bool has_gateway_;
};

} // namespace

std::unique_ptr<Router> find_nat_pmp_router() {
    auto router = std::make_unique<NatPmpRouter>();
    return router->has_gateway() && router->outer_address() ? std::move(router) : nullptr;
}

} // namespace ochimono::sockets
