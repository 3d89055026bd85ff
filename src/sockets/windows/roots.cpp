#include "../system.hpp"

#include <winsock2.h>
// This needs the one above, and OpenSSL then takes back the names that it defines.
#include <wincrypt.h>

#include <openssl/x509.h>

namespace ochimono::sockets {

void add_system_roots(x509_store_st* store) {
    HCERTSTORE roots = CertOpenSystemStoreW(0, L"ROOT");
    if (roots == nullptr) {
        return;
    }
    for (PCCERT_CONTEXT root = nullptr; (root = CertEnumCertificatesInStore(roots, root)) != nullptr;) {
        const unsigned char* bytes = root->pbCertEncoded;
        if (X509* certificate = d2i_X509(nullptr, &bytes, static_cast<long>(root->cbCertEncoded))) {
            X509_STORE_add_cert(store, certificate);
            X509_free(certificate);
        }
    }
    CertCloseStore(roots, 0);
}

} // namespace ochimono::sockets
