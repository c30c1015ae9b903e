// Receives `shootcut advise` on 127.0.0.1 and prints each post. From the checkout:
//
//   mkdir -p build && protoc -I world/proto --cpp_out=build advice.proto
//   c++ -std=c++17 -I build examples/receiver.cpp build/advice.pb.cc $(pkg-config --libs protobuf) -o build/receiver
//   build/receiver [PORT]

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>

#include <cstdio>
#include <cstdlib>

#include "advice.pb.h"

int main(int argc, char** argv) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  address.sin_port = htons(argc > 1 ? std::atoi(argv[1]) : 10070);
  pollfd udp{socket(AF_INET, SOCK_DGRAM, 0), POLLIN, 0};
  if (bind(udp.fd, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    std::perror("cannot listen");
    return 1;
  }
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  std::printf("listening on port %d\n", ntohs(address.sin_port));

  static char datagram[65535];
  int lifetime_ms = -1;  // without advice, wait for ever
  while (true) {
    if (poll(&udp, 1, lifetime_ms) == 0) {
      std::printf("the advice has expired: defend as usual\n");
      lifetime_ms = -1;
      continue;
    }
    const auto size = recv(udp.fd, datagram, sizeof datagram, 0);
    shootcut::advice::Advice advice;
    if (size < 0 || !advice.ParseFromArray(datagram, size) || advice.version() != 1) continue;
    lifetime_ms = advice.posts().empty() ? -1 : static_cast<int>(1000 * (advice.expiry() - advice.time()));
    for (const auto& post : advice.posts()) {
      std::printf("%.2f s: robot %u to (%.2f, %.2f), %+.2f s to spare\n", advice.time(), post.robot(),
                  post.spot().x(), post.spot().y(), post.slack());
    }
  }
}
