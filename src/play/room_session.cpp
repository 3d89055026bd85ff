#include "ochimono/play/room_session.hpp"

#include "ochimono/store/seat_secrets.hpp"

#include <utility>

namespace ochimono::play {
namespace {

RoomRequest with_code(RoomRequest request, const Network& network) {
    if (request.link.code.empty()) {
        request.link.code = net::new_code(network.random);
    }
    return request;
}

game::Seat online_seat(const store::Settings& settings) {
    return {
        .player = {game::Player::Kind::person}, .name = settings.seats[0].name, .keys = {settings.handling}};
}

// A host's secret is not kept: the room ends with this process, and a second window would only close it.
std::string secret_for(const RoomRequest& request, const Network& network, store::Archive& archive) {
    if (request.server) {
        return net::new_secret(network.random);
    }
    const std::string kept = store::kept_seat_secret(archive, request.link.text());
    std::string secret = net::is_secret(kept) ? kept : net::new_secret(network.random);
    store::keep_seat_secret(archive, request.link.text(), secret);
    return secret;
}

} // namespace

RoomSession::RoomSession(RoomRequest request, const Network& network, store::PlayerFiles& files)
    : files_(files), request_(with_code(std::move(request), network)), connection_(network.make_connection()),
      client_(*connection_, {.link = request_.link,
                             .secret = secret_for(request_, network, files.games()),
                             .seat = online_seat(files.settings()),
                             .new_room = request_.new_room}),
      game_(client_, files.games()) {}

RoomSession::Alerts RoomSession::update(Tick now) {
    client_.set_seat(online_seat(files_.settings()));
    game_.update(now);

    const std::size_t before = std::exchange(members_, client_.room().members.size());
    if (members_ > 0) {
        request_.new_room.reset();
    }
    const int number = client_.match() != nullptr ? client_.match()->number() : 0;
    const bool is_new = std::exchange(match_number_, number) != number;
    return {.someone_came = before > 0 && members_ > before && !game_.is_playing(),
            .own_match_began = is_new && game_.awaits_result()};
}

void RoomSession::leave() {
    if (!request_.server) {
        client_.leave();
    }
    disconnect();
}

void RoomSession::disconnect() {
    game_.save_as_it_stands();
    connection_->hang_up();
    request_.mapping.reset();
    request_.server.reset();
}

} // namespace ochimono::play
