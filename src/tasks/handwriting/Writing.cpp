#include "tasks/handwriting/Writing.h"

#include "core/Error.h"
#include "tasks/handwriting/LineSet.h"
#include "tasks/handwriting/Mixture.h"

#include <ATen/ATen.h>

namespace stoker::handwriting {

Written write(Scribe& scribe, const QString& text, const Manner& manner, Random& random, const Progress& progress)
{
    constexpr int64_t kPlacesPastEnd = 8;
    const QString lead = manner.style ? manner.style->text + u' ' : QString();
    const Moves priming = manner.style ? manner.style->moves : Moves{kFirstMove};
    const at::Tensor codes = toItem({lead + text}).at(kTextKey);
    const int64_t first = lead.toUcs4().size();
    const int64_t end = codes.size(0) - 1;
    const at::Tensor spelled = scribe.spell(at::constant_pad_nd(codes, {0, kPlacesPastEnd}, -1).unsqueeze(0));
    const qint64 mostMoves = kMostMovesPerCharacter * (end - first);

    Scribe::State state = scribe.start(1);
    at::Tensor mixture;
    qint64 steps = 0;
    const auto feed = [&](const Move& move) {
        progress.report(steps++, std::ssize(priming) + mostMoves + 1);
        mixture =
            scribe.advance(state, at::tensor({move.dx, move.dy, move.lift}).unsqueeze(0).to(spelled.device()), spelled)
                .cpu();
    };
    const auto draw = [&] {
        return drawMove({mixture.const_data_ptr<float>(), static_cast<std::size_t>(mixture.numel())}, manner.bias,
                        random);
    };
    std::ranges::for_each(priming, feed);
    if (manner.style)
        feed(draw());

    Written written{{text}};
    Moves& moves = written.line.moves;
    std::vector<at::Tensor> attention{at::empty({0, end - first})};
    while (!written.hasFinished && std::ssize(moves) < mostMoves) {
        const Move move = draw();
        if (!std::isfinite(move.dx + move.dy))
            throw Error(Message("The network’s output is not finite. Choose an earlier checkpoint."));
        feed(moves.emplace_back(move));
        const at::Tensor weights = state.attention.cpu();
        attention.push_back(weights.slice(1, first, end));
        const auto focus = weights.argmax().item<int64_t>();
        written.hasFinished = focus > end || (focus == end && move.lift > 0);
    }
    written.attention = at::cat(attention);
    return written;
}

} // namespace stoker::handwriting
