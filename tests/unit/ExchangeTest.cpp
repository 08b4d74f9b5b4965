#include "core/backends/llm/Exchange.h"

#include <QTcpServer>

#include <gtest/gtest.h>

namespace clawd {
namespace {

TEST(Exchange, ARequestThatIsNeverAnsweredEndsAtTheDeadline) {
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    const Account account{"generic", QString("http://127.0.0.1:%1").arg(silent.serverPort())};
    const ProviderRequest request{.path = "/models", .take = [](const QByteArray&, bool) { return Status(); }};

    const auto started = Clock::now();
    const Status outcome = exchange(account, request, Context().within(200ms));
    ASSERT_FALSE(outcome);
    EXPECT_EQ(outcome.error().code, ErrorCode::Timeout);
    EXPECT_LT(millisSince(started), request.silence.count() / 2);
}

} // namespace
} // namespace clawd
