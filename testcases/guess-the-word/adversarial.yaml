# Made by this command:
#   judge suite generate --problem guess-the-word --kind adversarial --seed 0 --out testcases/guess-the-word/adversarial.yaml
format: 1
problem: guess-the-word
cases:

  # Minimax, letter frequency and entropy lose a secret, however they break
  # ties.
  - name: greedy-trap-1
    words: [qlxxpo, vluazb, ymnlrb, mcrrcl, oypmee, bjsjaq, blumrh, iktlos,
      koalhc, jutdrw, zcwhoc, grqrys, edngak, xpflyc, cqfiod, ogilsd,
      woxoaw, wyefco, blzczm, wncoof, rxyume, zrrdoq, qkicsu, jgmypx,
      ubjffi, hytexk, fxkjqu, gsoqwy, ewnjzi, liethe, gxxkbn, bwnivs,
      ochtub, ltvknr, fyzqvz, fpubdy, utsvdt, qvxqzj, wjifsg, duksjm,
      mjgopz, hcawpw, djinrf, sspxuv, hypbat, gnhuii, cxatln, ohbovc,
      wmhctt, ffyhsf, jnudmw, koafhf, vlaloy, elgkyl, nzzblc, rjgvsh,
      nvqwqi, zkaoqj, ipqcer, umgxan, kuumuc, urbftq, csupuc, mqxpho,
      yeoziq, nikmwh, wwdrrb, ayzgxs, qfoife, wcajwo, zgtisz, gzwinq,
      pxvpox, ltkuwg, idygsp, nreaos, nosirz, bdvvji, vfchck, igpirh,
      tzekos, foaumd, aeblxu, bwpxqy, cfuwwy, ealwqs, mogwfv, lnyxgb,
      fpujle, gxroal, umyfet, uelefo, rlwgfu, aytoqu, nrhgzy, hmoyqq,
      srkezn, mmosny, kvtray, samque]
    secrets: all

  # Minimax, letter frequency and entropy lose a secret, however they break
  # ties.
  - name: greedy-trap-2
    words: [lhwbtw, smwhzz, kkqizj, xfgygl, ihlafw, bdszyz, qowwar, hvdyso,
      ywibpg, kaozzg, wwpyxn, umouvi, hiazoi, pkgbpi, komloi, viirwr,
      kfkrur, idjhjz, jjjpvv, fllntv, hajyqy, otiitv, wmdrff, lbdmfc,
      cfibpn, txjfym, msqtxf, ldodyx, uogwpk, czxrlx, snplnn, kcecsi,
      kogbum, halwxr, zohojh, dzlqzs, niuxim, opogrc, lhbvci, rjrlok,
      afglxy, coalcp, jmlukj, vmcmsf, vsvxtr, ejbysd, mqyety, sgieab,
      qfsnlu, tkoagp, lrcptx, hgnchc, scqiqe, vtjqum, trmdag, xgqdhd,
      bvfofa, uapnct, lafpem, nhawsw, snagal, hnzeyk, arhvxp, xmpowa,
      skgwsk, pynwre, akfflb, osxira, btqomd, veyekv, qdztvf, tjrrts,
      gypqhq, koiyig, tevpvr, vrxaqu, ixbqsy, atrcdu, ssmbit, bpdfnk,
      bvoeej, mqvspk, dwzhle, suqjea, gqipsw, jqrhkp, ckhdgu, viulse,
      sthowb, gphevh, nsqeux, ocufym, qrfcgl, klmvmn, suutsa, yyksaq,
      hhdpfc, oxofhd, udzboo, cxuabw]
    secrets: all

  # No strategy that guesses only candidates can win.
  - name: needs-a-probe
    words: [kzymcm, kzysfn, kigbuh, kqnsjv, irrswm, kzyout, amvuiq, ozxghy,
      wgdxgx, aovsiu, wvdxjg, lntsmn, dqwnjv, lrgsmr, ajvxir, dzzgyy,
      iyrivm, kzyzxe, holmes, rzgbnh, wmdxcz, wrdxov, asvaij, idrwdm,
      auvoia, wfdxeu, gwgbwh, afvkim, luwsmc, qhlees, nqzhjv, ralqes,
      inrnam, cjlves, ilrxlm, kzynas, dcgbkh, cmgbrh, iogbah, lhvsmq,
      aqvfip, bzrgky, pzcgty, kzylog, nzsgwy, lknsmm, iiroim, lwlnes,
      rqmyjv, llssmh, kzyuqi, pqxejv, kzyeyu, lqpsmp, ymlres, kzykpp,
      kzyblf, wedxlj, itrbsm, yggbbh, lfasme, aqrwjv, acvjit, vzogjy,
      ifrqzm, anvlil, fvlses, wcdxuf, kzyybb, hzqgxy, ezagmy, nvgbsh,
      lwfsmt, sqlies, gqucjv, mqfmjv, yqdvjv, lchsma, izrlmm, fzwgcy,
      aiviih, wsdxym, biljes, wbloes, isrvum, wndxdp, wqdxfy, wodxbc,
      vslyes, zzjgiy, azkgfy, xqckjv, shgbmh, atvtiy, ivryhm, qqsfjv,
      xagbvh, ixrrem, otgbqh, liysmo]
    secrets: all

  # Each guess rules out one word.
  - name: no-guess-to-spare
    words: [jlgjkb, jlrjkb, jlvjkb, jlqjkb, jlxjkb, jlejkb, jlnjkb, jlmjkb,
      jlujkb, jlsjkb]
    secrets: all

  - name: greedy-adversary
    words: [lhwbtw, smwhzz, kkqizj, xfgygl, ihlafw, bdszyz, qowwar, hvdyso,
      ywibpg, kaozzg, wwpyxn, umouvi, hiazoi, pkgbpi, komloi, viirwr,
      kfkrur, idjhjz, jjjpvv, fllntv, hajyqy, otiitv, wmdrff, lbdmfc,
      cfibpn, txjfym, msqtxf, ldodyx, uogwpk, czxrlx, snplnn, kcecsi,
      kogbum, halwxr, zohojh, dzlqzs, niuxim, opogrc, lhbvci, rjrlok,
      afglxy, coalcp, jmlukj, vmcmsf, vsvxtr, ejbysd, mqyety, sgieab,
      qfsnlu, tkoagp, lrcptx, hgnchc, scqiqe, vtjqum, trmdag, xgqdhd,
      bvfofa, uapnct, lafpem, nhawsw, snagal, hnzeyk, arhvxp, xmpowa,
      skgwsk, pynwre, akfflb, osxira, btqomd, veyekv, qdztvf, tjrrts,
      gypqhq, koiyig, tevpvr, vrxaqu, ixbqsy, atrcdu, ssmbit, bpdfnk,
      bvoeej, mqvspk, dwzhle, suqjea, gqipsw, jqrhkp, ckhdgu, viulse,
      sthowb, gphevh, nsqeux, ocufym, qrfcgl, klmvmn, suutsa, yyksaq,
      hhdpfc, oxofhd, udzboo, cxuabw]
    adversary: greedy

  - name: optimal-adversary
    words: [kzymcm, kzysfn, kigbuh, kqnsjv, irrswm, kzyout, amvuiq, ozxghy,
      wgdxgx, aovsiu, wvdxjg, lntsmn, dqwnjv, lrgsmr, ajvxir, dzzgyy,
      iyrivm, kzyzxe, holmes, rzgbnh, wmdxcz, wrdxov, asvaij, idrwdm,
      auvoia, wfdxeu, gwgbwh, afvkim, luwsmc, qhlees, nqzhjv, ralqes,
      inrnam, cjlves, ilrxlm, kzynas, dcgbkh, cmgbrh, iogbah, lhvsmq,
      aqvfip, bzrgky, pzcgty, kzylog, nzsgwy, lknsmm, iiroim, lwlnes,
      rqmyjv, llssmh, kzyuqi, pqxejv, kzyeyu, lqpsmp, ymlres, kzykpp,
      kzyblf, wedxlj, itrbsm, yggbbh, lfasme, aqrwjv, acvjit, vzogjy,
      ifrqzm, anvlil, fvlses, wcdxuf, kzyybb, hzqgxy, ezagmy, nvgbsh,
      lwfsmt, sqlies, gqucjv, mqfmjv, yqdvjv, lchsma, izrlmm, fzwgcy,
      aiviih, wsdxym, biljes, wbloes, isrvum, wndxdp, wqdxfy, wodxbc,
      vslyes, zzjgiy, azkgfy, xqckjv, shgbmh, atvtiy, ivryhm, qqsfjv,
      xagbvh, ixrrem, otgbqh, liysmo]
    adversary: optimal
